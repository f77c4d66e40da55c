package dev.spriteatlas.format.page.png;

import java.util.Arrays;

/**
 * Finds repeats in filtered rows a pixel at a time, which is a quarter of the work of a general deflater and misses
 * little. No match crosses the end of a row, where the next row's filter byte stands.
 */
final class PixelMatcher {
    private static final int HASH_BITS = 15;
    private static final int MULTIPLIER = 0x9E3779B1;

    /** The most that deflate can look back, in pixels. */
    private static final int WINDOW = DeflateCodes.MAX_DISTANCE / Integer.BYTES;

    /** The earlier places that are tried for each pixel, unless a match of {@code LONG_ENOUGH} pixels is found first. */
    private static final int TRIES = 4;

    private static final int LONG_ENOUGH = 16;

    /** Only the last pixels of a match are remembered, so that an empty run costs almost nothing. */
    private static final int REMEMBERED_TAIL = 4;

    /** Short calls get the hot loop compiled once. A long one is compiled while it runs, and then again. */
    private static final int PIXELS_AT_ONCE = 48;

    private static final int RECIPROCAL_BITS = 40;

    private final int[] lastPair = new int[1 << HASH_BITS];
    private final int[] lastPixel = new int[1 << HASH_BITS];
    private final int[] earlierPair = new int[WINDOW];
    private final DeflateBlock block;

    private int[] pixels = new int[0];
    private int width;
    private long reciprocalWidth;
    private boolean matchSinglePixels;
    private int rowEnd;

    PixelMatcher(DeflateBlock block) {
        this.block = block;
    }

    /** Forgets all earlier rows. A match of one pixel pays among colours, but not among small differences. */
    void start(int[] rows, int rowWidth, int firstRow, boolean singlePixels) {
        pixels = rows;
        width = rowWidth;
        reciprocalWidth = (1L << RECIPROCAL_BITS) / rowWidth + 1;
        matchSinglePixels = singlePixels;
        Arrays.fill(lastPair, firstRow * rowWidth);
        if (singlePixels) {
            Arrays.fill(lastPixel, firstRow * rowWidth);
        }
    }

    void addRow(int y) {
        rowEnd = (y + 1) * width;
        int at = y * width;
        while (at < rowEnd - 1) {
            at = addFrom(at, Math.min(at + PIXELS_AT_ONCE, rowEnd - 1));
        }
        if (at < rowEnd) {
            block.addPixel(pixels[at]);
        }
    }

    /** Returns where the last literal or match ends, which may be past the end. */
    private int addFrom(int start, int end) {
        int at = start;
        while (at < end) {
            int pair = rememberPair(at);
            int single = matchSinglePixels ? rememberPixel(at) : at;
            // Pixels are compared before distances, since the processor predicts that branch far better.
            int length = pixels[pair] == pixels[at] ? addLongest(at, pair) : 0;
            if (length > 0) {
                rememberTail(at, at + length);
                at += length;
            } else if (single < at
                    && pixels[single] == pixels[at]
                    && distance(single, at) <= DeflateCodes.MAX_DISTANCE) {
                block.addMatch(1, distance(single, at));
                at++;
            } else {
                block.addPixel(pixels[at]);
                at++;
            }
        }
        return at;
    }

    private void rememberTail(int start, int end) {
        int last = Math.min(end, rowEnd - 1);
        for (int i = Math.max(start + 1, end - REMEMBERED_TAIL); i < last; i++) {
            rememberPair(i);
            rememberPixel(i);
        }
    }

    /** Returns the previous place with the same hash. */
    private int rememberPair(int at) {
        int hash = ((pixels[at] * MULTIPLIER + pixels[at + 1]) * MULTIPLIER) >>> (Integer.SIZE - HASH_BITS);
        int earlier = lastPair[hash];
        lastPair[hash] = at;
        earlierPair[at & (WINDOW - 1)] = earlier;
        return earlier;
    }

    private int rememberPixel(int at) {
        int hash = (pixels[at] * MULTIPLIER) >>> (Integer.SIZE - HASH_BITS);
        int earlier = lastPixel[hash];
        lastPixel[hash] = at;
        return earlier;
    }

    /** Looks along the chain of places with the same hash for a match of two pixels or more. Returns its length, or 0. */
    private int addLongest(int at, int nearest) {
        int best = 1;
        int bestDistance = 0;
        int candidate = nearest;
        int later = at;
        for (int tries = 0;
                tries < TRIES
                        && candidate < later
                        && at - candidate < WINDOW
                        && best < LONG_ENOUGH
                        && at + best < rowEnd;
                tries++) {
            if (pixels[candidate + best] == pixels[at + best] && pixels[candidate] == pixels[at]) {
                int rowsBack = rowsBack(candidate);
                int length = commonLength(candidate, at, Math.min(rowEnd - at, rowEnd - rowsBack * width - candidate));
                int distance = Integer.BYTES * (at - candidate) + rowsBack;
                if (length > best && distance <= DeflateCodes.MAX_DISTANCE) {
                    best = length;
                    bestDistance = distance;
                }
            }
            later = candidate;
            candidate = earlierPair[candidate & (WINDOW - 1)];
        }
        if (best == 1) {
            return 0;
        }
        block.addMatch(best, bestDistance);
        return best;
    }

    /** In bytes of the stream, which has a filter byte for each row. */
    private int distance(int earlier, int at) {
        return Integer.BYTES * (at - earlier) + rowsBack(earlier);
    }

    /** A division by the width, which is exact for far more pixels than a band has. */
    private int rowsBack(int earlier) {
        return (int) (((rowEnd - 1 - earlier) * reciprocalWidth) >>> RECIPROCAL_BITS);
    }

    private int commonLength(int earlier, int at, int most) {
        int length = 1;
        while (length < most && pixels[earlier + length] == pixels[at + length]) {
            length++;
        }
        return length;
    }
}
