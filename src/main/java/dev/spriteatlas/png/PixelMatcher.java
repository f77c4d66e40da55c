package dev.spriteatlas.png;

import java.util.Arrays;
/**
 * Finds repeats in filtered rows a pixel at a time, which is a quarter of the work of a general deflater and misses
 * little. No match crosses the end of a row, where the next row's filter byte stands.
 */
final class PixelMatcher {
    private static final int HASH_BITS = 14;
    private static final int MULTIPLIER = 0x9E3779B1;

    /** In pixels, the most that deflate can look back. */
    private static final int WINDOW = DeflateBlock.MAX_DISTANCE / 4;
    static final int DEPTH = Integer.getInteger("depth", 4);
    static final int NICE = Integer.getInteger("nice", 16);

    // Places are counted in bytes of the stream, filter bytes included, so their difference is a deflate distance.
    private final int[] lastPair = new int[1 << HASH_BITS];
    private final int[] lastPixel = new int[1 << HASH_BITS];
    private final int[] earlierPair = new int[WINDOW];
    private final DeflateBlock block;

    private int[] pixels = new int[0];
    private int width;
    private boolean matchSinglePixels;
    private int rowStart;
    private int rowEnd;
    private int matchDistance;

    PixelMatcher(DeflateBlock block) {
        this.block = block;
    }

    /** Forgets all earlier rows. A match of one pixel pays among colours, but not among small differences. */
    void start(int[] rows, int rowWidth, boolean singlePixels) {
        pixels = rows;
        width = rowWidth;
        matchSinglePixels = singlePixels;
        Arrays.fill(lastPair, -1);
        Arrays.fill(lastPixel, -1);
    }

    void addRow(int y) {
        rowStart = y * width;
        rowEnd = rowStart + width;
        int literalStart = rowStart;
        int at = rowStart;
        while (at < rowEnd - 1) {
            int length = longestMatch(at);
            if (length == 0) {
                at++;
                continue;
            }
            if (literalStart < at) {
                block.addPixels(pixels, literalStart, at);
            }
            block.addMatch(4 * length, matchDistance);
            rememberEnd(at + 1, Math.min(at + length, rowEnd - 1));
            at += length;
            literalStart = at;
        }
        if (literalStart < rowEnd) {
            block.addPixels(pixels, literalStart, rowEnd);
        }
    }

    static final int TAIL = Integer.getInteger("tail", 4);
    private void rememberEnd(int start, int end) {
        for (int at = Math.max(start, end - TAIL); at < end; at++) {
            remember(at);
            lastPixel[(pixels[at] * MULTIPLIER) >>> -HASH_BITS] = at;
        }
    }

    private int remember(int at) {
        int hash = ((pixels[at] * MULTIPLIER + pixels[at + 1]) * MULTIPLIER) >>> -HASH_BITS;
        int earlier = lastPair[hash];
        lastPair[hash] = at;
        earlierPair[at & (WINDOW - 1)] = earlier;
        return earlier;
    }

    private int longestMatch(int at) {
        int pixel = pixels[at];
        int best = 0;
        if (at > rowStart && pixels[at - 1] == pixel) {
            best = commonLength(at - 1, at, rowEnd - at);
            matchDistance = 4;
        }
        int candidate = remember(at);
        for (int tries = DEPTH; tries > 0 && best < NICE && candidate >= 0 && at - candidate < WINDOW; tries--) {
            if (pixels[candidate] == pixel && at + best < rowEnd && pixels[candidate + best] == pixels[at + best]) {
                int rowsBack = (rowEnd - 1 - candidate) / width;
                int length = commonLength(candidate, at, Math.min(rowEnd - at, rowEnd - rowsBack * width - candidate));
                int distance = 4 * (at - candidate) + rowsBack;
                if (length > best + (matchDistance == 4 && best > 0 ? 1 : 0) && length > 1 && distance <= DeflateBlock.MAX_DISTANCE) {
                    best = length;
                    matchDistance = distance;
                }
            }
            candidate = earlierPair[candidate & (WINDOW - 1)];
        }
        if (!matchSinglePixels) {
            return best > 1 ? best : 0;
        }
        int hash = (pixel * MULTIPLIER) >>> -HASH_BITS;
        int same = lastPixel[hash];
        lastPixel[hash] = at;
        if (best == 0 && same >= 0 && pixels[same] == pixel) {
            matchDistance = 4 * (at - same) + (rowEnd - 1 - same) / width;
            return matchDistance <= DeflateBlock.MAX_DISTANCE ? 1 : 0;
        }
        return best;
    }

    private int commonLength(int earlier, int at, int most) {
        int length = 1;
        while (length < most && pixels[earlier + length] == pixels[at + length]) {
            length++;
        }
        return length;
    }
}
