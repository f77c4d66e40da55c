package dev.spriteatlas.graphics.geometry;

/** Four border widths, in libGDX's order. */
public record Borders(int left, int right, int top, int bottom) {

    /** The borders between an inner box and the edges of an image of the given size. */
    public static Borders around(Box inner, int width, int height) {
        return new Borders(
                inner.x(), width - inner.x() - inner.width(), inner.y(), height - inner.y() - inner.height());
    }

    @Override
    public String toString() {
        return left + "," + right + "," + top + "," + bottom;
    }
}
