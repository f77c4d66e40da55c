package dev.spriteatlas.runtime;

/**
 * A rectangle in the game's coordinates, which may be turned, such as a sprite's hit box. Make one for each use, and have
 * {@link SpritePose#slice} fill it in each frame. A new box is empty.
 */
public final class SpriteBox {
    private final Placing corners = new Placing();
    private boolean empty = true;

    void set(Placing sprite, int x, int y, int width, int height) {
        corners.setPart(sprite, x, y, width, height);
        empty = area() == 0;
    }

    void clear() {
        corners.set(0, 0, 0, 0, 0, 0);
        empty = true;
    }

    private double area() {
        return corners.rightX * corners.downY - corners.rightY * corners.downX;
    }

    /** An empty box contains no point and overlaps nothing. */
    public boolean isEmpty() {
        return empty;
    }

    /** The x of a corner. The corners 0 to 3 are the top left, top right, bottom right and bottom left in the artist's picture. */
    public float cornerX(int corner) {
        return (float) corners.xOf(corner == 1 || corner == 2 ? 1 : 0, corner < 2 ? 0 : 1);
    }

    /** The y of a corner; see {@link #cornerX}. */
    public float cornerY(int corner) {
        return (float) corners.yOf(corner == 1 || corner == 2 ? 1 : 0, corner < 2 ? 0 : 1);
    }

    /** The least x of any corner. With {@link #y}, {@link #width} and {@link #height}, it gives the upright rectangle around the box. */
    public float x() {
        return (float) least(1, 0);
    }

    /** The least y of any corner. */
    public float y() {
        return (float) least(0, 1);
    }

    public float width() {
        return (float) (Math.abs(corners.rightX) + Math.abs(corners.downX));
    }

    public float height() {
        return (float) (Math.abs(corners.rightY) + Math.abs(corners.downY));
    }

    /** Whether a point lies in the box or on its edge. */
    public boolean contains(float x, float y) {
        double across = ((x - corners.x) * corners.downY - (y - corners.y) * corners.downX) / area();
        double down = ((y - corners.y) * corners.rightX - (x - corners.x) * corners.rightY) / area();
        return !empty && across >= 0 && across <= 1 && down >= 0 && down <= 1;
    }

    /** Whether two boxes share some area. Boxes that only touch do not. */
    public boolean overlaps(SpriteBox other) {
        return !empty && !other.empty && !hasEdgeThatParts(other) && !other.hasEdgeThatParts(this);
    }

    private boolean hasEdgeThatParts(SpriteBox other) {
        return isApartAlong(corners.rightY, -corners.rightX, other)
                || isApartAlong(corners.downY, -corners.downX, other);
    }

    private boolean isApartAlong(double x, double y, SpriteBox other) {
        return -least(-x, -y) <= other.least(x, y) || -other.least(-x, -y) <= least(x, y);
    }

    /** How far back the box reaches in a direction. */
    private double least(double x, double y) {
        return x * corners.x
                + y * corners.y
                + Math.min(0, x * corners.rightX + y * corners.rightY)
                + Math.min(0, x * corners.downX + y * corners.downY);
    }
}
