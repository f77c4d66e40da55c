package dev.spriteatlas.layout;

import java.util.ArrayList;
import java.util.Arrays;
import java.util.Comparator;
import java.util.List;
import org.jspecify.annotations.Nullable;

/** The empty part of a page, as the largest rectangles that fit in it. They overlap each other (MaxRects). */
final class FreeSpace {
    /** With more rectangles the smallest are given up, which bounds the work for each slot. */
    private static final int CAPACITY = 512;

    private final List<Rectangle> pieces = new ArrayList<>();
    private final int leastWidth;
    private final int leastHeight;
    private Rectangle[] free = new Rectangle[16];
    private int count;
    private int widest;
    private int tallest;
    private long work;

    record Rectangle(int left, int top, int right, int bottom) {

        boolean contains(Rectangle other) {
            return left <= other.left && top <= other.top && right >= other.right && bottom >= other.bottom;
        }

        long area() {
            return (long) (right - left) * (bottom - top);
        }
    }

    /** Leftovers below the least width or height, which no slot could use, are forgotten. */
    FreeSpace(int width, int height, int leastWidth, int leastHeight) {
        this.leastWidth = leastWidth;
        this.leastHeight = leastHeight;
        free[count++] = new Rectangle(0, 0, width, height);
        widest = width;
        tallest = height;
    }

    /** The rectangles looked at so far. */
    long work() {
        return work;
    }

    /** The best free rectangle that holds this size; null if none does. */
    @Nullable
    Rectangle find(int width, int height, Fit fit) {
        if (width > widest || height > tallest) {
            return null;
        }
        work += count;
        Rectangle best = null;
        long bestScore = Long.MAX_VALUE;
        int foundWidest = 0;
        int foundTallest = 0;
        for (int i = 0; i < count; i++) {
            Rectangle room = free[i];
            foundWidest = Math.max(foundWidest, room.right - room.left);
            foundTallest = Math.max(foundTallest, room.bottom - room.top);
            if (room.right - room.left >= width && room.bottom - room.top >= height) {
                long score = fit.score(room, width, height);
                best = score < bestScore ? room : best;
                bestScore = Math.min(score, bestScore);
            }
        }
        widest = foundWidest;
        tallest = foundTallest;
        return best;
    }

    void take(Rectangle taken) {
        pieces.clear();
        cutOut(taken);
        for (int i = 0; i < pieces.size(); i++) {
            Rectangle piece = pieces.get(i);
            if (piece.right - piece.left >= leastWidth
                    && piece.bottom - piece.top >= leastHeight
                    && isMaximal(piece, i)) {
                add(piece);
            }
        }
    }

    private void cutOut(Rectangle taken) {
        work += count;
        int kept = 0;
        for (int i = 0; i < count; i++) {
            Rectangle room = free[i];
            if (room.left >= taken.right
                    || room.right <= taken.left
                    || room.top >= taken.bottom
                    || room.bottom <= taken.top) {
                free[kept++] = room;
            } else {
                split(room, taken);
            }
        }
        count = kept;
    }

    private void split(Rectangle room, Rectangle taken) {
        if (taken.left > room.left) {
            pieces.add(new Rectangle(room.left, room.top, taken.left, room.bottom));
        }
        if (taken.right < room.right) {
            pieces.add(new Rectangle(taken.right, room.top, room.right, room.bottom));
        }
        if (taken.top > room.top) {
            pieces.add(new Rectangle(room.left, room.top, room.right, taken.top));
        }
        if (taken.bottom < room.bottom) {
            pieces.add(new Rectangle(room.left, taken.bottom, room.right, room.bottom));
        }
    }

    /** Earlier pieces are among the free rectangles by now, or inside one. */
    private boolean isMaximal(Rectangle piece, int index) {
        for (int i = index + 1; i < pieces.size(); i++) {
            if (pieces.get(i).contains(piece)) {
                return false;
            }
        }
        work += count;
        for (int i = count - 1; i >= 0; i--) {
            if (free[i].contains(piece)) {
                return false;
            }
        }
        return true;
    }

    private void add(Rectangle piece) {
        if (count == CAPACITY) {
            Arrays.sort(free, Comparator.comparingLong(Rectangle::area).reversed());
            count = CAPACITY * 3 / 4;
        } else if (count == free.length) {
            free = Arrays.copyOf(free, 2 * count);
        }
        free[count++] = piece;
    }
}
