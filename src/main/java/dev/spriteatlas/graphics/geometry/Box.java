package dev.spriteatlas.graphics.geometry;

/** A rectangle of pixels, from the top left. */
public record Box(int x, int y, int width, int height) {

    public boolean isEmpty() {
        return width <= 0 || height <= 0;
    }

    /** Whether it has pixels, and all of them are in an image of the given size. */
    public boolean liesWithin(int fullWidth, int fullHeight) {
        return !isEmpty() && x >= 0 && y >= 0 && (long) x + width <= fullWidth && (long) y + height <= fullHeight;
    }

    /** Whether this is the whole of an image of the given size. */
    public boolean isWhole(int fullWidth, int fullHeight) {
        return x == 0 && y == 0 && width == fullWidth && height == fullHeight;
    }

    /** The smallest box that holds both. */
    public Box union(Box other) {
        int left = Math.min(x, other.x);
        int top = Math.min(y, other.y);
        return new Box(
                left,
                top,
                Math.max(x + width, other.x + other.width) - left,
                Math.max(y + height, other.y + other.height) - top);
    }

    public Box movedBy(int right, int down) {
        return new Box(x + right, y + down, width, height);
    }
}
