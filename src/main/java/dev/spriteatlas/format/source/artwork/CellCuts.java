package dev.spriteatlas.format.source.artwork;

import static dev.spriteatlas.options.PackOptions.ANIMATIONS;
import static dev.spriteatlas.options.PackOptions.CELLS;
import static dev.spriteatlas.options.PackOptions.GRID;
import static dev.spriteatlas.options.PackOptions.GRID_ORDER;

import dev.spriteatlas.graphics.atlas.Marks;
import dev.spriteatlas.graphics.atlas.SourceData;
import dev.spriteatlas.graphics.geometry.Box;
import dev.spriteatlas.graphics.geometry.Size;
import dev.spriteatlas.graphics.image.GridFinder;
import dev.spriteatlas.graphics.image.Image;
import dev.spriteatlas.graphics.image.Islands;
import dev.spriteatlas.options.Cells;
import dev.spriteatlas.options.NamedRun;
import dev.spriteatlas.options.Options;
import dev.spriteatlas.options.Setting;
import dev.spriteatlas.support.diagnostics.FormatException;
import dev.spriteatlas.support.diagnostics.Limits;
import dev.spriteatlas.support.diagnostics.Words;
import java.util.ArrayList;
import java.util.Collections;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.function.IntPredicate;
import java.util.stream.IntStream;
import org.jspecify.annotations.Nullable;

/** Cuts one image into cells, which are named as the frames of an Aseprite file are. */
record CellCuts(Image image, Options options, Cuts cuts) {
    /** A normal map is opaque, so it is given the cells that were found in its sprite's file. */
    void add(List<Box> given) throws FormatException {
        Cells asked = options.get(CELLS).orElse(null);
        Optional<Size> found = asked == Cells.Found.AUTO && given.isEmpty() ? GridFinder.find(image) : Optional.empty();
        if (!given.isEmpty()) {
            add(given, Map.of());
        } else if (asked == Cells.Found.ISLANDS) {
            addIslands();
        } else if (found.isPresent()) {
            Size cell = new Size(
                    image.width() / found.get().width(),
                    image.height() / found.get().height());
            add(new CellGrid(
                    cell,
                    found.get().width(),
                    found.get().height(),
                    CellGrid.NO_GAP,
                    CellGrid.NO_GAP,
                    options.get(GRID_ORDER)));
        } else if (asked == Cells.Found.AUTO) {
            addWhole(
                    "cells=auto is not sure of its grid, so it is packed whole; give it a line with cells or grid, or with cells=none");
        } else {
            CellGrid grid = CellGrid.over(
                    image, options, asked instanceof Cells.Count count ? Optional.of(count.size()) : Optional.empty());
            warnOfMisfit(grid);
            add(grid);
        }
    }

    private void addWhole(String warning) {
        cuts.warnings.add(warning);
        add(List.of(new Box(0, 0, image.width(), image.height())), Map.of());
    }

    private void addIslands() throws FormatException {
        List<Box> boxes = Islands.of(image, Limits.SPRITES);
        if (boxes.size() > Limits.SPRITES) {
            throw FormatException.of(
                            options.describe(GRID),
                            " cuts it into more than the limit of " + Limits.SPRITES + " sprites")
                    .blaming(Setting.MISFIT);
        }
        if (boxes.isEmpty()) {
            addWhole("it is blank, so it has no islands and is packed whole");
        } else {
            add(boxes, runs(boxes.size(), null, number -> false));
        }
    }

    private void warnOfMisfit(CellGrid grid) {
        String cells = Words.size(grid.columns(), grid.rows()) + " cells of " + grid.cell();
        String size = Words.size(image.width(), image.height());
        Optional<Size> likelier = grid.likelierCount(image);
        List<Box> leftOver = grid.leftOver(image);
        boolean losesNothing = leftOver.stream().allMatch(image::isBlank);
        if (likelier.isPresent()) {
            cuts.warnings.add("its " + cells + " cut through the art, and cells=" + likelier.get() + " would not");
        } else if (options.get(CELLS).isPresent()
                && leftOver.stream().anyMatch(strip -> !strip.isEmpty())
                && losesNothing) {
            cuts.warnings.add("it is " + size + ", which does not divide into " + cells
                    + "; check the numbers, or give the cell's size with grid");
        }
        if (!losesNothing) {
            cuts.warnings.add(
                    "it is " + size + ", and has visible pixels outside its " + cells + ", which are not packed");
        }
    }

    private void add(CellGrid grid) throws FormatException {
        IntPredicate isBlank = number -> image.isBlank(grid.box(number));
        int kept = grid.count();
        while (kept > 1 && isBlank.test(kept - 1)) {
            kept--;
        }
        Map<String, List<Integer>> runs = runs(grid.count(), grid, isBlank);
        for (List<Integer> numbers : runs.values()) {
            // A blank cell that is asked for by its number is a pause.
            kept = Math.max(kept, Collections.max(numbers) + 1);
        }
        cuts.data.add(new SourceData.Named("", new SourceData.Grid(grid.columns(), grid.rows(), grid.cell())));
        add(IntStream.range(0, kept).mapToObj(grid::box).toList(), runs);
    }

    /** The cells of each named animation. */
    private Map<String, List<Integer>> runs(int count, @Nullable CellGrid grid, IntPredicate isBlank)
            throws FormatException {
        Map<String, List<Integer>> runs = new LinkedHashMap<>();
        for (NamedRun run : options.get(ANIMATIONS)) {
            List<Integer> numbers = new RunResolver(options, count, grid, isBlank).numbers(run);
            if (numbers.isEmpty()) {
                cuts.warnings.add("it has no animation \"" + run.name() + "\", since all its cells are blank");
            } else {
                runs.put(run.name(), numbers);
            }
        }
        return runs;
    }

    private void add(List<Box> boxes, Map<String, List<Integer>> runs) {
        Origin.Kind kind =
                options.get(CELLS).orElse(null) == Cells.Found.ISLANDS ? Origin.Kind.ISLAND : Origin.Kind.CELL;
        List<Clip.Frame> timeline = new ArrayList<>();
        for (Box box : boxes) {
            LocalName name = LocalName.WHOLE_FILE.frame(timeline.size(), boxes.size());
            Origin.Cut cut = new Origin.Cut(box, kind, String.valueOf(timeline.size()));
            cuts.parts.add(new Cuts.Part(
                    0, box, picture -> DecodedSprite.cut(name, picture.image().crop(box), Marks.NONE, 0, cut)));
            timeline.add(new Clip.Frame(name, Clip.UNSAID));
        }
        if (timeline.size() > 1) {
            cuts.clips.add(Clip.of(LocalName.WHOLE_FILE, timeline));
        }
        runs.forEach((name, numbers) -> cuts.clips.add(Clip.of(
                LocalName.WHOLE_FILE.plus("/" + name),
                numbers.stream().map(timeline::get).toList())));
    }
}
