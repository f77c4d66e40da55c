package dev.spriteatlas.runtime;

import java.util.ArrayList;
import java.util.Collections;
import java.util.List;
import java.util.Optional;

/**
 * Paints the glyphs of one font in one bake of an atlas. Each is cut from its page once.
 *
 * @param <C> the canvas
 * @param <P> a rectangle of a page, in the form that the graphics library draws
 */
final class GlyphPainter<C, P> {
    final TextLines lines;

    private final SpriteDrawer<C, P> drawer;
    private final List<Optional<P>> pieces;
    private final Placing part = new Placing();
    private final Ink solid = new Ink();
    private final Ink untinted = new Ink();

    GlyphPainter(SpriteDrawer<C, P> drawer, SpriteFont font) {
        this.drawer = drawer;
        this.lines = new TextLines(font);
        this.pieces = new ArrayList<>(Collections.nCopies(font.glyphs().size(), Optional.empty()));
    }

    /** Paints the line that {@link #lines} has found, with its top left corner at a point of the block. */
    void paintLine(C canvas, CharSequence text, Placing block, int x, int y, Ink ink) {
        int pen = x;
        int before = 0;
        for (int at = lines.start; at < lines.end; at += Character.charCount(before)) {
            int codePoint = Character.codePointAt(text, at);
            pen += lines.font.kerning(before, codePoint);
            int index = lines.glyphOf(codePoint);
            if (index == TextLines.BOX) {
                paintBox(canvas, block, pen, y, lines.advance(codePoint), ink);
            } else if (index >= 0 && lines.font.glyphAt(index).width() > 0) {
                SpriteGlyph glyph = lines.font.glyphAt(index);
                part.setPart(block, pen + glyph.left(), y + glyph.top(), 1, 1);
                untinted.alpha = ink.alpha;
                drawer.paint(canvas, piece(index), part, glyph.isPicture() ? untinted : ink);
            }
            pen += lines.advance(codePoint);
            before = codePoint;
        }
    }

    private P piece(int index) {
        if (!pieces.get(index).isPresent()) {
            SpriteGlyph glyph = lines.font.glyphAt(index);
            SpriteRegion sprite = glyph.sprite();
            pieces.set(
                    index,
                    Optional.of(drawer.cut(
                            drawer.page(sprite.page()),
                            sprite.x() + glyph.x(),
                            sprite.y() + glyph.y(),
                            glyph.width(),
                            glyph.height())));
        }
        return pieces.get(index).get();
    }

    private void paintBox(C canvas, Placing block, int x, int y, int advance, Ink ink) {
        solid.alpha = ink.alpha;
        solid.flash = ink.tint;
        solid.flashAmount = 255;
        int line = Math.max(1, advance / 8);
        int width = advance - line;
        int height = Math.max(3, lines.font.base() * 3 / 4);
        int top = y + lines.font.base() - height;
        for (int side = 0; side < 2; side++) {
            part.setPart(block, x, top + side * (height - line), width, line);
            drawer.paint(canvas, drawer.onePixel(), part, solid);
            part.setPart(block, x + side * (width - line), top + line, line, height - 2 * line);
            drawer.paint(canvas, drawer.onePixel(), part, solid);
        }
    }
}
