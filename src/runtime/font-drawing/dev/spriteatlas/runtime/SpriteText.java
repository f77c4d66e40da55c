package dev.spriteatlas.runtime;

import java.util.Optional;

/**
 * Draws and measures text in one font. Make it once, and keep it:
 *
 * <pre>{@code
 * SpriteText<Graphics2D> title = new SpriteText<>(art, "ui-28").colour(0xffe080).align(SpriteText.Align.CENTRE);
 * title.draw(canvas, "Game over", 320, 100);
 * }</pre>
 *
 * <p>Lengths are in pixels at scale 1, as for sprites. Drawing allocates nothing, so pass a {@code StringBuilder} for text
 * that changes in each frame. The font follows new bakes. Characters are set one after another from left to right, so
 * scripts that need shaping, such as Arabic, are not laid out.
 *
 * @param <C> the canvas: the graphics library's type to draw on
 */
public final class SpriteText<C> {
    private final SpriteDrawer<C, ?> drawer;
    private final String name;
    private final Ink ink = new Ink();
    private final Placing block = new Placing();
    private Optional<GlyphPainter<C, ?>> painter = Optional.empty();
    private int generation = -1;
    private Align align = Align.LEFT;
    private float wrap = Float.POSITIVE_INFINITY;
    private float scale = 1;

    /** Which part of each line is at the x that {@link #draw} is given. */
    public enum Align {
        LEFT,
        CENTRE,
        RIGHT
    }

    /** Takes the class that draws the atlas's sprites, and the name of one of the atlas's fonts. */
    public SpriteText(SpriteDrawer<C, ?> drawer, String fontName) {
        this.drawer = drawer;
        this.name = fontName;
        keepCurrent();
    }

    /** Multiplies the font's colours by a colour of the form 0xRRGGBB. A font from a TTF is white, and so gets that colour. */
    public SpriteText<C> colour(int rgb) {
        ink.tint = rgb & Ink.WHITE;
        return this;
    }

    /** Fades the text, from 1 for solid to 0 for invisible. */
    public SpriteText<C> alpha(float opacity) {
        ink.alpha = Math.max(0, Math.min(1, opacity));
        return this;
    }

    public SpriteText<C> align(Align newAlign) {
        align = newAlign;
        return this;
    }

    /** Breaks lines that are wider than this, between words if it can. 0 turns that off. */
    public SpriteText<C> wrap(float width) {
        wrap = width > 0 ? width : Float.POSITIVE_INFINITY;
        return this;
    }

    /** Enlarges the text by a factor above 0. */
    public SpriteText<C> scale(float factor) {
        scale = factor;
        return this;
    }

    /** Draws text with the top of its first line at y. Further lines go down the screen, in libGDX too. */
    public void draw(C canvas, CharSequence text, float x, float y) {
        if (keepCurrent()) {
            GlyphPainter<C, ?> glyphs = painter.get();
            TextLines lines = glyphs.lines;
            block.set(x, y, unit(), 0, 0, drawer.yGrowsDown ? unit() : -unit());
            lines.rewind();
            for (int top = 0; lines.next(text, wrap / unit()); top += lines.font.lineHeight()) {
                glyphs.paintLine(
                        canvas,
                        text,
                        block,
                        align == Align.LEFT ? 0 : align == Align.CENTRE ? -lines.width / 2 : -lines.width,
                        top,
                        ink);
            }
        }
    }

    /** The width of the widest line, as {@link #draw} would break the text. */
    public float width(CharSequence text) {
        int widest = 0;
        if (keepCurrent()) {
            TextLines lines = painter.get().lines;
            for (lines.rewind(); lines.next(text, wrap / unit()); ) {
                widest = Math.max(widest, lines.width);
            }
        }
        return (float) (widest * unit());
    }

    /** The height of all lines, as {@link #draw} would break the text. */
    public float height(CharSequence text) {
        int height = 0;
        if (keepCurrent()) {
            TextLines lines = painter.get().lines;
            for (lines.rewind(); lines.next(text, wrap / unit()); ) {
                height += lines.font.lineHeight();
            }
        }
        return (float) (height * unit());
    }

    private double unit() {
        return scale / drawer.atlas().scale();
    }

    /** Returns whether there is such a font. Under {@code atlas:run}, a missing one must not end the game. */
    private boolean keepCurrent() {
        drawer.keepCurrent();
        if (generation != drawer.generation) {
            try {
                SpriteFont font = SpriteFont.of(drawer.atlas(), name);
                painter = Optional.of(new GlyphPainter<>(drawer, font));
                ink.spread = font.spread();
                ink.multiChannel = font.isMultiChannel();
            } catch (AssetException unknown) {
                if (!drawer.forgiving) {
                    throw unknown;
                }
                System.err.println("[WARNING] Drawing no text. " + unknown.getMessage());
                painter = Optional.empty();
            }
            generation = drawer.generation;
        }
        return painter.isPresent();
    }
}
