package dev.spriteatlas.format.source.artwork;

import static dev.spriteatlas.options.PackOptions.GRID;
import static dev.spriteatlas.options.PackOptions.GRID_MARGIN;
import static dev.spriteatlas.options.PackOptions.GRID_ORDER;
import static dev.spriteatlas.options.PackOptions.GRID_SPACING;

import dev.spriteatlas.graphics.geometry.Box;
import dev.spriteatlas.graphics.geometry.Size;
import dev.spriteatlas.graphics.image.Image;
import dev.spriteatlas.options.GridOrder;
import dev.spriteatlas.options.Options;
import dev.spriteatlas.options.Setting;
import dev.spriteatlas.support.diagnostics.FormatException;
import dev.spriteatlas.support.diagnostics.Limits;
import dev.spriteatlas.support.diagnostics.Words;
import java.util.List;
import java.util.Optional;
import java.util.function.IntPredicate;
import java.util.stream.IntStream;

/** Where the cells of a grid lie in one image. */
record CellGrid(Size cell, int columns, int rows, Size margin, Size spacing, GridOrder order) {
    static final Size NO_GAP = new Size(0, 0);

    /** As in Tiled, a cell counts if it ends within the image, even in the margin on the right or at the bottom. */
    static CellGrid over(Image image, Options options, Optional<Size> count) throws FormatException {
        Size margin = options.get(GRID_MARGIN);
        Size spacing = options.get(GRID_SPACING);
        // With these, every cell has a gap after it.
        int across = image.width() - margin.width() + spacing.width();
        int down = image.height() - margin.height() + spacing.height();
        Size cell = count.isEmpty()
                ? options.get(GRID).orElseThrow()
                : new Size(
                        (across - margin.width()) / count.get().width() - spacing.width(),
                        (down - margin.height()) / count.get().height() - spacing.height());
        if (!new Box(margin.width(), margin.height(), cell.width(), cell.height())
                .liesWithin(image.width(), image.height())) {
            String around = margin.equals(NO_GAP) && spacing.equals(NO_GAP)
                    ? ""
                    : " with a margin of " + margin + " and a spacing of " + spacing;
            throw FormatException.of(
                            "it is " + Words.size(image.width(), image.height()) + ", too small for ",
                            options.describe(GRID),
                            around + "; give it a line of its own, such as <its name>/grid=none")
                    .blaming(Setting.MISFIT);
        }
        int columns = count.map(Size::width).orElse(across / (cell.width() + spacing.width()));
        int rows = count.map(Size::height).orElse(down / (cell.height() + spacing.height()));
        if ((long) columns * rows > Limits.SPRITES) {
            throw FormatException.of(
                            options.describe(GRID),
                            " cuts it into " + (long) columns * rows + " cells; the limit is " + Limits.SPRITES)
                    .blaming(Setting.MISFIT);
        }
        return new CellGrid(cell, columns, rows, margin, spacing, options.get(GRID_ORDER));
    }

    int count() {
        return columns * rows;
    }

    int numberAt(int column, int row) {
        return order == GridOrder.ROWS ? row * columns + column : column * rows + row;
    }

    Box box(int number) {
        int column = order == GridOrder.ROWS ? number % columns : number / rows;
        int row = order == GridOrder.ROWS ? number / columns : number % rows;
        return new Box(
                margin.width() + column * (cell.width() + spacing.width()),
                margin.height() + row * (cell.height() + spacing.height()),
                cell.width(),
                cell.height());
    }

    /** The strips on the right and at the bottom that belong to no cell, gap or margin. */
    List<Box> leftOver(Image image) {
        Box last = box(count() - 1);
        int right = last.x() + last.width() + margin.width();
        int bottom = last.y() + last.height() + margin.height();
        return List.of(
                new Box(right, 0, image.width() - right, image.height()),
                new Box(0, bottom, image.width(), image.height() - bottom));
    }

    /**
     * Other columns and rows that the picture itself suggests: cuts that run through transparent gaps, where this grid's cuts run
     * through the art. Empty for a picture with no such gaps, like a tileset.
     */
    Optional<Size> likelierCount(Image image) {
        if (!margin.equals(NO_GAP) || !spacing.equals(NO_GAP)) {
            return Optional.empty();
        }
        int across = likelierCount(columns, image.width(), x -> isCutAt(image, x, true));
        int down = likelierCount(rows, image.height(), y -> isCutAt(image, y, false));
        return across == columns && down == rows ? Optional.empty() : Optional.of(new Size(across, down));
    }

    private static int likelierCount(int count, int length, IntPredicate cutsArt) {
        int cell = length / count;
        if (2 * IntStream.range(1, count).filter(i -> cutsArt.test(i * cell)).count() < Math.max(1, count - 1)) {
            return count;
        }
        // Not half as many or fewer, since art that spans several cells is common.
        for (int other : new int[] {count + 1, count - 1, count + 2, count - 2}) {
            if (2 * other > count
                    && other > 1
                    && length % other == 0
                    && IntStream.range(1, other).noneMatch(i -> cutsArt.test(i * (length / other)))) {
                return other;
            }
        }
        return count;
    }

    /** Whether visible pixels touch across the line before a column or row. */
    private static boolean isCutAt(Image image, int position, boolean isColumn) {
        for (int i = 0; i < (isColumn ? image.height() : image.width()); i++) {
            int before = isColumn ? image.get(position - 1, i) : image.get(i, position - 1);
            int after = isColumn ? image.get(position, i) : image.get(i, position);
            if (Image.alpha(before) != 0 && Image.alpha(after) != 0) {
                return true;
            }
        }
        return false;
    }
}
