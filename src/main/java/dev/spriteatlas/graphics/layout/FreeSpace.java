package dev.spriteatlas.graphics.layout;

import java.util.Arrays;
import java.util.Comparator;
import java.util.stream.LongStream;

/** The empty part of a page, as the largest {@link Rectangle}s that fit in it. They overlap each other (MaxRects). */
final class FreeSpace {
    /** No rectangle, since its guard bits are set. */
    static final long NONE = -1;

    /** With more rectangles the smallest are given up, which bounds the work for each slot. */
    private static final int CAPACITY = 512;

    private final int leastWidth;
    private final int leastHeight;
    private long[] free = new long[16];
    private int count;

    /** What the latest slot has left of the rectangles that it overlaps. */
    private long[] pieces = new long[4 * free.length];

    private int pieceCount;
    private int widest;
    private int tallest;
    private long work;

    /** Leftovers below the least width or height, which no slot could use, are forgotten. */
    FreeSpace(int width, int height, int leastWidth, int leastHeight) {
        this.leastWidth = leastWidth;
        this.leastHeight = leastHeight;
        free[count++] = Rectangle.of(0, 0, width, height);
        widest = width;
        tallest = height;
    }

    FreeSpace copy() {
        FreeSpace copy = new FreeSpace(widest, tallest, leastWidth, leastHeight);
        copy.free = free.clone();
        copy.pieces = pieces.clone();
        copy.count = count;
        return copy;
    }

    /** The rectangles looked at so far. */
    long work() {
        return work;
    }

    /** The best free rectangle that holds this size, or {@link #NONE}. */
    long find(int width, int height, Fit fit) {
        if (width > widest || height > tallest) {
            return NONE;
        }
        work += count;
        long best = NONE;
        long bestScore = Long.MAX_VALUE;
        int foundWidest = 0;
        int foundTallest = 0;
        for (int i = 0; i < count; i++) {
            int roomWidth = Rectangle.width(free[i]);
            int roomHeight = Rectangle.height(free[i]);
            foundWidest = Math.max(foundWidest, roomWidth);
            foundTallest = Math.max(foundTallest, roomHeight);
            long score = roomWidth >= width && roomHeight >= height ? fit.score(free[i], width, height) : bestScore;
            if (score < bestScore) {
                best = free[i];
                bestScore = score;
            }
        }
        widest = foundWidest;
        tallest = foundTallest;
        return best;
    }

    void take(long taken) {
        cutOut(taken);
        for (int i = 0; i < pieceCount; i++) {
            if (isMaximal(i)) {
                add(pieces[i]);
            }
        }
    }

    private void cutOut(long taken) {
        work += count;
        pieceCount = 0;
        long probe = Rectangle.overlapProbe(taken);
        int kept = 0;
        for (int i = 0; i < count; i++) {
            if (Rectangle.contains(free[i], probe)) {
                split(free[i], taken);
            } else {
                free[kept++] = free[i];
            }
        }
        count = kept;
    }

    private void split(long room, long taken) {
        int left = Rectangle.left(room);
        int top = Rectangle.top(room);
        int right = Rectangle.right(room);
        int bottom = Rectangle.bottom(room);
        addPiece(left, top, Rectangle.left(taken), bottom);
        addPiece(Rectangle.right(taken), top, right, bottom);
        addPiece(left, top, right, Rectangle.top(taken));
        addPiece(left, Rectangle.bottom(taken), right, bottom);
    }

    private void addPiece(int left, int top, int right, int bottom) {
        if (right - left >= leastWidth && bottom - top >= leastHeight) {
            pieces[pieceCount++] = Rectangle.of(left, top, right, bottom);
        }
    }

    /** Earlier pieces are among the free rectangles by now, or inside one. */
    private boolean isMaximal(int index) {
        if (anyContains(pieces, index + 1, pieceCount, pieces[index])) {
            return false;
        }
        work += count;
        return !anyContains(free, 0, count, pieces[index]);
    }

    /** From the end, where the neighbours of the latest slots are. */
    private static boolean anyContains(long[] rectangles, int start, int end, long inner) {
        for (int i = end - 1; i >= start; i--) {
            if (Rectangle.contains(rectangles[i], inner)) {
                return true;
            }
        }
        return false;
    }

    private void add(long piece) {
        if (count == free.length) {
            makeRoom();
        }
        free[count++] = piece;
    }

    private void makeRoom() {
        if (count < CAPACITY) {
            free = Arrays.copyOf(free, 2 * count);
            pieces = Arrays.copyOf(pieces, 4 * free.length);
        } else {
            free = LongStream.of(free)
                    .boxed()
                    .sorted(Comparator.comparingLong(Rectangle::area).reversed())
                    .mapToLong(Long::longValue)
                    .toArray();
            count = CAPACITY * 3 / 4;
        }
    }
}
