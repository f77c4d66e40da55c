package dev.spriteatlas.format.png;

/**
 * PNG's row filters. The arithmetic works on the four channels of a pixel at once, and each loop is a method of its own
 * so that the JIT compiles it early.
 */
public final class Filters {
    public static final int NONE = 0;
    public static final int SUB = 1;
    public static final int UP = 2;
    public static final int AVERAGE = 3;
    public static final int PAETH = 4;

    private static final int HIGH_BITS = 0x80808080;
    private static final long LANE_GUARDS = 0x0400040004000400L;

    private Filters() {}

    /** Restores rows of bytes in place, where a pixel takes {@code step} of them. Takes each row's filter type. */
    public static void undoRows(byte[] types, int rows, byte[] bytes, byte[] aboveFirst, int step) {
        int length = aboveFirst.length;
        for (int row = 0; row < rows; row++) {
            int start = row * length;
            int end = start + length;
            byte[] above = row == 0 ? aboveFirst : bytes;
            int back = row == 0 ? 0 : length;
            switch (types[row]) {
                case SUB -> addBytes(bytes, start + step, end, bytes, step);
                case UP -> addBytes(bytes, start, end, above, back);
                case AVERAGE -> undoAverage(bytes, start, end, above, back, step);
                case PAETH -> {
                    // The first pixel has nothing to its left, so the byte above is its prediction.
                    addBytes(bytes, start, start + step, above, back);
                    undoPaeth(bytes, start + step, end, above, back, step);
                }
                default -> {}
            }
        }
    }

    private static void addBytes(byte[] bytes, int start, int end, byte[] earlier, int back) {
        for (int i = start; i != end; i++) {
            bytes[i] += earlier[i - back];
        }
    }

    /** The byte above {@code bytes[i]} is {@code above[i - back]}. */
    private static void undoAverage(byte[] bytes, int start, int end, byte[] above, int back, int step) {
        for (int i = start; i != end; i++) {
            int left = i < start + step ? 0 : bytes[i - step] & 0xFF;
            bytes[i] += (byte) average(left, above[i - back] & 0xFF);
        }
    }

    private static void undoPaeth(byte[] bytes, int start, int end, byte[] above, int back, int step) {
        for (int i = start; i != end; i++) {
            bytes[i] += (byte) paeth(bytes[i - step] & 0xFF, above[i - back] & 0xFF, above[i - back - step] & 0xFF);
        }
    }

    /** Filters the pixels from {@code start} to {@code end}, which are one row, into the same place in {@code out}. */
    public static void applySub(int[] pixels, int start, int end, int[] out) {
        int left = 0;
        for (int i = start; i < end; i++) {
            out[i] = subtract(pixels[i], left);
            left = pixels[i];
        }
    }

    /** Like {@link #applySub}, for a row that has another before it. */
    public static void applyPaeth(int[] pixels, int start, int end, int[] out) {
        int width = end - start;
        int left = 0;
        int corner = 0;
        for (int i = start; i < end; i++) {
            int up = pixels[i - width];
            out[i] = subtract(pixels[i], paeth(left, up, corner));
            left = pixels[i];
            corner = up;
        }
    }

    public static int add(int a, int b) {
        return ((a & ~HIGH_BITS) + (b & ~HIGH_BITS)) ^ ((a ^ b) & HIGH_BITS);
    }

    private static int subtract(int a, int b) {
        return ((a | HIGH_BITS) - (b & ~HIGH_BITS)) ^ ((a ^ ~b) & HIGH_BITS);
    }

    public static int average(int a, int b) {
        return (a & b) + (((a ^ b) >>> 1) & ~HIGH_BITS);
    }

    /** For each channel, the neighbour nearest to left + up - corner. */
    public static int paeth(int left, int up, int corner) {
        if (up == corner) {
            return left;
        }
        if (left == corner) {
            return up;
        }
        // With low and high the sorted pair of left and up, high wins when the corner lies in the lowest third
        // between them or below, low when it lies in the highest third or above, and otherwise the corner.
        long a = spread(left);
        long b = spread(up);
        long c = spread(corner);
        long low = select(atLeast(a, b), b, a);
        long high = a ^ b ^ low;
        long nearest = select(atLeast(a + b + low, 3 * c), high, select(atLeast(3 * c, a + b + high), low, c));
        return (int) (nearest | (nearest >>> 24));
    }

    /** Gives each channel a lane of 16 bits, so that sums have room. */
    private static long spread(int pixel) {
        return (pixel & 0x00FF00FFL) | ((pixel & 0xFF00FF00L) << 24);
    }

    /** Ones in each lane where a is at least b. */
    private static long atLeast(long a, long b) {
        long guards = ((a | LANE_GUARDS) - b) & LANE_GUARDS;
        return guards - (guards >>> 10);
    }

    private static long select(long mask, long ifSet, long otherwise) {
        return otherwise ^ ((ifSet ^ otherwise) & mask);
    }
}
