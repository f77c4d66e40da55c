package dev.spriteatlas.graphics.layout;

/**
 * A rectangle as one long, so that the loops of MaxRects compare all four edges in one subtraction. Each edge has a lane
 * of 16 bits, which holds its distance from that edge of the largest possible page.
 */
final class Rectangle {
    /** No page is wider or higher, even with slots that overhang it. */
    private static final int SIDE = 1 << 15;

    /** The highest bit of each lane, which is free to catch a borrow. */
    private static final long GUARDS = 0x8000_8000_8000_8000L;

    private static final int LANE = 0xFFFF;

    private Rectangle() {}

    static long of(int left, int top, int right, int bottom) {
        return left | ((long) top << 16) | ((long) (SIDE - right) << 32) | ((long) (SIDE - bottom) << 48);
    }

    static int left(long rectangle) {
        return (int) rectangle & LANE;
    }

    static int top(long rectangle) {
        return (int) (rectangle >>> 16) & LANE;
    }

    static int right(long rectangle) {
        return SIDE - ((int) (rectangle >>> 32) & LANE);
    }

    static int bottom(long rectangle) {
        return SIDE - (int) (rectangle >>> 48);
    }

    static int width(long rectangle) {
        return SIDE - (((int) (rectangle >>> 32) + (int) rectangle) & LANE);
    }

    static int height(long rectangle) {
        return SIDE - (((int) (rectangle >>> 32) + (int) rectangle) >>> 16);
    }

    static long area(long rectangle) {
        return (long) width(rectangle) * height(rectangle);
    }

    static boolean contains(long outer, long inner) {
        return (((inner | GUARDS) - outer) & GUARDS) == GUARDS;
    }

    /** A rectangle turned inside out, which another {@link #contains} exactly if it overlaps the given one. */
    static long overlapProbe(long rectangle) {
        return of(right(rectangle) - 1, bottom(rectangle) - 1, left(rectangle) + 1, top(rectangle) + 1);
    }
}
