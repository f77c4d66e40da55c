package dev.spriteatlas.assets.work;

import dev.spriteatlas.graphics.geometry.Box;
import dev.spriteatlas.graphics.geometry.Size;
import dev.spriteatlas.support.diagnostics.FormatException;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.List;
import java.util.Optional;
import java.util.function.IntFunction;
import java.util.stream.IntStream;

/**
 * Where the tiles of an image lie in its baked form.
 *
 * @param border the width of the repeated edge around each tile
 * @param columns those of the baked image; 0 if it has no grid
 * @param count how many tiles there are, blank ones too
 * @param moves by the id of a tile in a grid, or else by the index of a part
 */
public record TileLayout(Size size, int border, int columns, int count, IntFunction<Move> moves) {
    /** The longest side of a texture that every GPU takes. */
    public static final int SAFE_SIDE = 4096;

    private static final int MOST_TILES = 1 << 20;

    /**
     * One tile's rectangle in the source and in the baked image.
     *
     * @param from empty if the tile's column has been cut off the source
     */
    public record Move(Box from, Box to) {}

    /**
     * The result stays within {@link #SAFE_SIDE} if the source does. Only if no arrangement achieves that is the border narrower than asked for.
     *
     * @param use as {@link ImageUse#on} gives it
     */
    public static TileLayout of(ImageUse use, Size source, int border) throws FormatException {
        if (use.isWhole()) {
            return unmoved(use, source);
        }
        if (use.isCut()) {
            checkCount(use, source);
        }
        for (int narrower = border; narrower >= 0; narrower--) {
            TileLayout layout = use.isCut() ? grid(use, source, narrower) : shelves(use.parts(), narrower);
            if (isSafe(layout.size()) || !isSafe(source)) {
                return layout;
            }
        }
        return use.isCut() ? grid(use, source, 0) : unmoved(use, source);
    }

    private static boolean isSafe(Size size) {
        return size.width() <= SAFE_SIDE && size.height() <= SAFE_SIDE;
    }

    private static void checkCount(ImageUse use, Size source) throws FormatException {
        Size grid = use.grid(source);
        if (grid.width() == 0 || grid.height() == 0) {
            throw new FormatException("its image is " + source + ", too small for a tile of " + use.tile());
        }
        long count = (long) idColumns(use, source) * grid.height();
        if (count > MOST_TILES) {
            throw new FormatException("the tileset has " + count + " tiles; the limit is " + MOST_TILES);
        }
    }

    private static int idColumns(ImageUse use, Size source) {
        return use.columns() > 0 ? use.columns() : use.grid(source).width();
    }

    private static TileLayout unmoved(ImageUse use, Size source) {
        List<Box> parts = use.parts();
        return new TileLayout(source, 0, 0, parts.size(), index -> new Move(parts.get(index), parts.get(index)));
    }

    /** An id stands for the column and row that it had when the tileset was saved, as when Tiled adjusts a map. */
    private static TileLayout grid(ImageUse use, Size source, int border) {
        Size tile = use.tile();
        Size present = use.grid(source);
        Size cell = new Size(tile.width() + 2 * border, tile.height() + 2 * border);
        int saved = idColumns(use, source);
        int count = saved * present.height();
        int columns = isSafe(source) ? safeColumns(saved, count, cell).orElse(saved) : saved;
        IntFunction<Move> moves = id -> new Move(
                new Box(
                        use.margin() + id % saved * (tile.width() + use.spacing()),
                        use.margin() + id / saved * (tile.height() + use.spacing()),
                        id % saved < present.width() ? tile.width() : 0,
                        tile.height()),
                new Box(
                        border + id % columns * cell.width(),
                        border + id / columns * cell.height(),
                        tile.width(),
                        tile.height()));
        return new TileLayout(
                new Size(columns * cell.width(), rows(count, columns) * cell.height()), border, columns, count, moves);
    }

    /** Few spare cells count most, since engines give those the ids of the next tileset. */
    private static Optional<Integer> safeColumns(int saved, int count, Size cell) {
        return IntStream.rangeClosed(1, SAFE_SIDE / cell.width())
                .filter(columns -> rows(count, columns) <= SAFE_SIDE / cell.height())
                .boxed()
                .min(Comparator.comparingInt((Integer columns) -> columns * rows(count, columns))
                        .thenComparingInt(columns -> Math.abs(columns - saved)));
    }

    private static int rows(int count, int columns) {
        return (count + columns - 1) / columns;
    }

    private static TileLayout shelves(List<Box> parts, int border) {
        double area = parts.stream()
                .mapToDouble(part -> (part.width() + 2.0 * border) * (part.height() + 2 * border))
                .sum();
        TileLayout square = shelves(parts, border, (int) Math.ceil(Math.sqrt(area)));
        return isSafe(square.size()) || area > SAFE_SIDE * SAFE_SIDE ? square : shelves(parts, border, SAFE_SIDE);
    }

    private static TileLayout shelves(List<Box> parts, int border, int shelfWidth) {
        List<Move> moves = new ArrayList<>();
        int x = 0;
        int y = 0;
        int width = 0;
        int height = 0;
        for (Box part : parts) {
            if (x + part.width() + 2 * border > shelfWidth) {
                x = 0;
                y = height;
            }
            moves.add(new Move(part, new Box(x + border, y + border, part.width(), part.height())));
            x += part.width() + 2 * border;
            width = Math.max(width, x);
            height = Math.max(height, y + part.height() + 2 * border);
        }
        return new TileLayout(new Size(width, height), border, 0, moves.size(), moves::get);
    }
}
