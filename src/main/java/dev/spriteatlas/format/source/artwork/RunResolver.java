package dev.spriteatlas.format.source.artwork;

import static dev.spriteatlas.options.PackOptions.ANIMATIONS;

import dev.spriteatlas.options.NamedRun;
import dev.spriteatlas.options.Options;
import dev.spriteatlas.options.Setting;
import dev.spriteatlas.support.diagnostics.FormatException;
import dev.spriteatlas.support.diagnostics.Limits;
import java.util.ArrayList;
import java.util.List;
import java.util.function.IntPredicate;
import org.jspecify.annotations.Nullable;

/**
 * Turns the terms of {@code animations} into the numbers of one file's cells or frames.
 *
 * @param grid null for a file of frames
 */
record RunResolver(Options options, int count, @Nullable CellGrid grid, IntPredicate isBlank) {
    /** Adds the runs to a file that has frames of its own. A sheet's timeline is that of the whole file; other files have one for each part. */
    static void addToTimelines(Options options, boolean sheet, Cuts cuts) throws FormatException {
        List<Clip> timelines = cuts.clips.stream()
                .filter(clip ->
                        sheet ? clip.name().isWholeFile() : clip.name().suffix().isEmpty())
                .toList();
        for (Clip timeline : timelines) {
            for (NamedRun run : options.get(ANIMATIONS)) {
                List<Integer> numbers =
                        new RunResolver(options, timeline.frames().size(), null, number -> false).numbers(run);
                cuts.clips.add(Clip.of(
                        timeline.name().plus("/" + run.name()),
                        numbers.stream().map(timeline.frames()::get).toList()));
            }
        }
        if (timelines.isEmpty()) {
            cuts.warnings.add("it has no cells or frames for its animations; set grid or cells, or animations=none");
        }
    }

    List<Integer> numbers(NamedRun run) throws FormatException {
        List<Integer> numbers = new ArrayList<>();
        for (NamedRun.Term term : run.terms()) {
            if (term instanceof NamedRun.Range range) {
                checkBelow(Math.max(range.first(), range.last()), count, grid == null ? "frame" : "cell", run);
                int step = range.first() <= range.last() ? 1 : -1;
                for (int number = range.first(); number != range.last() + step; number += step) {
                    numbers.add(number);
                }
            } else {
                numbers.addAll(line(term, run));
            }
            if (numbers.size() > Limits.SPRITES) {
                throw new FormatException(
                        "the animation \"" + run.name() + "\" has more than " + Limits.SPRITES + " frames");
            }
        }
        return numbers;
    }

    /** A row or column, without the blank cells at its end. */
    private List<Integer> line(NamedRun.Term term, NamedRun run) throws FormatException {
        if (grid == null) {
            throw FormatException.of(
                            "it has frames, not rows and columns, as \"" + run.name() + "\" expects in ",
                            options.describe(ANIMATIONS))
                    .blaming(Setting.MISFIT);
        }
        List<Integer> cells = new ArrayList<>();
        if (term instanceof NamedRun.Row row) {
            checkBelow(row.index(), grid.rows(), "row", run);
            for (int column = 0; column < grid.columns(); column++) {
                cells.add(grid.numberAt(column, row.index()));
            }
        } else if (term instanceof NamedRun.Column column) {
            checkBelow(column.index(), grid.columns(), "column", run);
            for (int row = 0; row < grid.rows(); row++) {
                cells.add(grid.numberAt(column.index(), row));
            }
        }
        while (!cells.isEmpty() && isBlank.test(cells.get(cells.size() - 1))) {
            cells.remove(cells.size() - 1);
        }
        return cells;
    }

    private void checkBelow(int number, int limit, String what, NamedRun run) throws FormatException {
        if (number >= limit) {
            throw FormatException.of(
                            "its last " + what + " is " + (limit - 1) + ", counting from 0, but \"" + run.name()
                                    + "\" needs " + what + " " + number + " in ",
                            options.describe(ANIMATIONS))
                    .blaming(Setting.MISFIT);
        }
    }
}
