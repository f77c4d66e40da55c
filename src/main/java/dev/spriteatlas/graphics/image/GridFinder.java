package dev.spriteatlas.graphics.image;

import dev.spriteatlas.graphics.geometry.Size;
import java.util.Optional;
import java.util.stream.IntStream;
import java.util.stream.LongStream;

/**
 * Finds the grid of a sprite sheet from where its visible pixels are. A wrong cut is worse than none, so each axis must both
 * divide into like cells, and leave cells that do not look like several sprites.
 */
public final class GridFinder {
    private static final int SMALLEST_CELL = 8;

    /** A picture no larger than this is one tile, though its spikes, flowers or pebbles may lie as neatly as cells. */
    private static final int LARGEST_TILE = 16;

    /** Editors leave specks fainter than this. */
    private static final int FAINT = 24;

    /** Of two cells, the emptier holds at least this share of the art. Less is a stray mark beside one picture. */
    private static final double LESSER_OF_TWO = 0.05;

    /** How much art the lines may cut, as a share of the thickest art beside them: with gaps, and between sprites that touch. */
    private static final double CUT_BY_GAPS = 0.03;

    private static final double CUT_BY_TOUCHING = 0.6;

    /** How far the outlines of neighbouring cells must overlap if they touch, and if there are only two of those. */
    private static final double ALIKE = 0.55;

    private static final double ALIKE_PAIR = 0.85;

    /** The least share of the art that lies in the middle half of the cells: with gaps, and where sprites touch. */
    private static final double CENTRED_BY_GAPS = 0.3;

    private static final double CENTRED_BY_TOUCHING = 0.54;

    /** A dip to this share of the humps on both sides parts two sprites. */
    private static final double DIP = 0.2;

    /** Art that covers less of a picture than this misses the lines of many grids by chance, as stars and rain do. */
    private static final double SPARSE = 0.05;

    /** So the cells of such art, laid over each other, must leave this share of their side blank. */
    private static final double BLANK_IF_SPARSE = 0.2;

    private final Image image;
    private final boolean across;

    /** For each column or row, its visible pixels, and how many of those touch a visible pixel of the one before. */
    private final long[] visible;

    private final long[] joined;

    private GridFinder(Image image, boolean across) {
        this.image = image;
        this.across = across;
        this.visible = new long[across ? image.width() : image.height()];
        this.joined = new long[visible.length];
        for (int along = 0; along < visible.length; along++) {
            for (int other = 0; other < breadth(); other++) {
                if (shows(along, other)) {
                    visible[along]++;
                    joined[along] += along > 0 && touchesTheLineBefore(along, other) ? 1 : 0;
                }
            }
        }
    }

    /** The columns and rows. Empty if it is not sure, and for a single picture. */
    public static Optional<Size> find(Image image) {
        if (Math.max(image.width(), image.height()) <= LARGEST_TILE) {
            return Optional.empty();
        }
        GridFinder across = new GridFinder(image, true);
        GridFinder down = new GridFinder(image, false);
        int columns = across.count();
        int rows = down.count();
        boolean sure = columns * rows > 1
                && !across.isScattered(columns)
                && !down.isScattered(rows)
                && across.holdsOneSpriteEach(columns)
                && down.holdsOneSpriteEach(rows)
                && !across.repeatsInSquares(columns, image.height() / rows)
                && !down.repeatsInSquares(rows, image.width() / columns);
        return sure ? Optional.of(new Size(columns, rows)) : Optional.empty();
    }

    /** Corners count, or dithered art would seem to fall apart. */
    private boolean touchesTheLineBefore(int along, int other) {
        return shows(along - 1, other)
                || (other > 0 && other + 1 < breadth() && shows(along - 1, other - 1) && shows(along - 1, other + 1));
    }

    private int breadth() {
        return across ? image.height() : image.width();
    }

    private boolean shows(int along, int other) {
        return Image.alpha(across ? image.get(along, other) : image.get(other, along)) >= FAINT;
    }

    private int count() {
        for (int count = visible.length / SMALLEST_CELL; count > 1; count--) {
            if (visible.length % count == 0 && divides(count)) {
                return count;
            }
        }
        return 1;
    }

    private boolean divides(int count) {
        int cell = visible.length / count;
        long[] thickest = new long[count];
        for (int along = 0; along < visible.length; along++) {
            thickest[along / cell] = Math.max(thickest[along / cell], visible[along]);
        }
        int used = (int) LongStream.of(thickest).takeWhile(pixels -> pixels > 0).count();
        // Blank cells may end a sheet. Anywhere else they are the gaps of a coarser grid.
        if (used < 2
                || 3 * used < 2 * count
                || LongStream.of(thickest).skip(used).anyMatch(pixels -> pixels > 0)) {
            return false;
        }
        long first = LongStream.of(visible).limit(cell).sum();
        long all = LongStream.of(visible).sum();
        if (used == 2 && Math.min(first, all - first) < LESSER_OF_TWO * all) {
            return false;
        }
        double cut = 0;
        double thickness = 0;
        double worstCut = 0;
        for (int line = 1; line < used; line++) {
            long beside = Math.min(thickest[line - 1], thickest[line]);
            cut += joined[line * cell];
            thickness += beside;
            worstCut = Math.max(worstCut, (double) joined[line * cell] / beside);
        }
        long[] folded = folded(visible, cell);
        double centred = IntStream.range(0, 4 * cell)
                        .skip(cell)
                        .limit(2L * cell)
                        .mapToLong(quarter -> folded[quarter / 4])
                        .sum()
                / (4.0 * LongStream.of(folded).sum());
        if (cut <= CUT_BY_GAPS * thickness) {
            return centred >= CENTRED_BY_GAPS;
        }
        // Lines that halve the sprites look like those between sprites that touch, but every other one is in the thick
        // of the art.
        return worstCut <= CUT_BY_TOUCHING
                && centred >= CENTRED_BY_TOUCHING
                && overlapOfNeighbours(cell, used) >= (used == 2 ? ALIKE_PAIR : ALIKE);
    }

    private static long[] folded(long[] values, int cell) {
        long[] sums = new long[cell];
        for (int along = 0; along < values.length; along++) {
            sums[along % cell] += values[along];
        }
        return sums;
    }

    private double overlapOfNeighbours(int cell, int used) {
        long both = 0;
        long either = 0;
        for (int along = cell; along < used * cell; along++) {
            for (int other = 0; other < breadth(); other++) {
                both += shows(along, other) && shows(along - cell, other) ? 1 : 0;
                either += shows(along, other) || shows(along - cell, other) ? 1 : 0;
            }
        }
        return (double) both / either;
    }

    /** Whether sparse art lies anywhere in the cells, where small sprites would keep to one part of them. */
    private boolean isScattered(int count) {
        long[] folded = folded(visible, visible.length / count);
        return count > 1
                && LongStream.of(folded).sum() < SPARSE * visible.length * breadth()
                && LongStream.of(folded).filter(pixels -> pixels == 0).count() < BLANK_IF_SPARSE * folded.length;
    }

    /** Whether long cells are rows of like squares, as those of sprites that touch all along one side are. */
    private boolean repeatsInSquares(int count, int side) {
        int cell = visible.length / count;
        return cell > side && cell % side == 0 && overlapOfNeighbours(side, visible.length / side) >= ALIKE;
    }

    /** All cells laid over each other must show one hump. Two would be the sprites of a finer grid, or of none. */
    private boolean holdsOneSpriteEach(int count) {
        long[] folded = folded(visible, visible.length / count);
        long highest = LongStream.of(folded).max().orElseThrow();
        long[] highestAfter = new long[folded.length + 1];
        for (int along = folded.length - 1; along >= 0; along--) {
            highestAfter[along] = Math.max(highestAfter[along + 1], folded[along]);
        }
        long highestBefore = 0;
        for (int along = 0; along < folded.length; along++) {
            long lowerHump = Math.min(highestBefore, highestAfter[along]);
            if (3 * lowerHump >= highest && folded[along] <= DIP * lowerHump) {
                return false;
            }
            highestBefore = Math.max(highestBefore, folded[along]);
        }
        return true;
    }
}
