package dev.spriteatlas.runtime;

/** The picture of one character of a {@link SpriteFont}. Lengths are in pixels of the loaded variant. A space has no width and no height. */
public final class SpriteGlyph {
    private final int codePoint;
    private final SpriteRegion sprite;
    private final int x;
    private final int y;
    private final int width;
    private final int height;
    private final int left;
    private final int top;
    private final int advance;
    private final boolean picture;

    SpriteGlyph(ManifestLine line, SpriteAtlas atlas) {
        codePoint = Integer.parseInt(line.value);
        sprite = atlas.region(line.text("sprite", ""));
        x = line.number("x");
        y = line.number("y");
        width = line.number("w");
        height = line.number("h");
        left = line.number("left");
        top = line.number("top");
        advance = line.number("advance");
        picture = line.has("picture");
    }

    public int codePoint() {
        return codePoint;
    }

    /** The sprite that holds the picture. Such a sprite is never trimmed or rotated. */
    public SpriteRegion sprite() {
        return sprite;
    }

    /** The picture's left edge in its sprite. Add {@code sprite().x()} for its place on the page. */
    public int x() {
        return x;
    }

    /** The picture's top edge in its sprite. */
    public int y() {
        return y;
    }

    public int width() {
        return width;
    }

    public int height() {
        return height;
    }

    /** How far to the right of the pen the picture starts. */
    public int left() {
        return left;
    }

    /** How far below the top of the line the picture starts. */
    public int top() {
        return top;
    }

    /** How far the pen moves to the right after this glyph. */
    public int advance() {
        return advance;
    }

    /** Whether it was made of a sprite, and keeps its own colours in coloured text. */
    public boolean isPicture() {
        return picture;
    }
}
