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

/** One image cut into cells, which are named as the frames of an Aseprite file are. */
public final class GridArtwork extends ReworkedArtwork {
    private final Options options;
    private final List<Box> given;
    private @Nullable Cutting cutting;

    /**
     * The cells of the picture.
     *
     * @param boxes those that are sprites
     * @param grid null for islands
     * @param runs the cells of each named animation
     */
    private record Cutting(
            Image image, List<Box> boxes, @Nullable CellGrid grid, Map<String, List<Integer>> runs) {}

    /** A normal map is opaque, so it takes the cuts that were found in its sprite's file. */
    public GridArtwork(Artwork image, Options options, List<Box> given) {
        super(image);
        this.given = given;
        this.options = options;
    }

    public static boolean isAskedFor(Options options) {
        return options.get(GRID).isPresent() || options.get(CELLS).isPresent();
    }

    /** Which cells are blank shows only in the pixels, so even counting them decodes the image, once. */
    private Cutting cells() throws FormatException {
        if (cutting == null) {
            cutting = cut(original.decode(0).image());
        }
        return cutting;
    }

    private Cutting cut(Image image) throws FormatException {
        Cells asked = options.get(CELLS).orElse(null);
        if (!given.isEmpty()) {
            return new Cutting(image, given, null, Map.of());
        }
        if (asked == Cells.Found.ISLANDS) {
            return islands(image);
        }
        if (asked == Cells.Found.AUTO) {
            Optional<Size> found = GridFinder.find(image);
            if (found.isEmpty()) {
                warn(
                        "cells=auto is not sure of its grid, so it is packed whole; give it a line with cells or grid, or with cells=none");
                return new Cutting(image, List.of(new Box(0, 0, image.width(), image.height())), null, Map.of());
            }
            Size cell = new Size(
                    image.width() / found.get().width(),
                    image.height() / found.get().height());
            return cut(
                    image,
                    new CellGrid(
                            cell,
                            found.get().width(),
                            found.get().height(),
                            CellGrid.NO_GAP,
                            CellGrid.NO_GAP,
                            options.get(GRID_ORDER)));
        }
        CellGrid grid = CellGrid.over(
                image, options, asked instanceof Cells.Count count ? Optional.of(count.size()) : Optional.empty());
        warnOfMisfit(image, grid);
        return cut(image, grid);
    }

    private Cutting islands(Image image) throws FormatException {
        List<Box> boxes = Islands.of(image, Limits.SPRITES);
        if (boxes.size() > Limits.SPRITES) {
            throw FormatException.of(
                            options.describe(GRID),
                            " cuts it into more than the limit of " + Limits.SPRITES + " sprites")
                    .blaming(Setting.MISFIT);
        }
        if (boxes.isEmpty()) {
            warn("it is blank, so it has no islands and is packed whole");
            boxes = List.of(new Box(0, 0, image.width(), image.height()));
        }
        Map<String, List<Integer>> runs = new LinkedHashMap<>();
        for (NamedRun run : options.get(ANIMATIONS)) {
            runs.put(run.name(), new RunResolver(options, boxes.size(), null, number -> false).numbers(run));
        }
        return new Cutting(image, boxes, null, runs);
    }

    private void warnOfMisfit(Image image, CellGrid grid) {
        String cells = Words.size(grid.columns(), grid.rows()) + " cells of " + grid.cell();
        String size = Words.size(image.width(), image.height());
        Optional<Size> likelier = grid.likelierCount(image);
        List<Box> leftOver = grid.leftOver(image);
        if (likelier.isPresent()) {
            warn("its " + cells + " cut through the art, and cells=" + likelier.get() + " would not");
        } else if (options.get(CELLS).isPresent()
                && leftOver.stream().anyMatch(strip -> !strip.isEmpty())
                && leftOver.stream().allMatch(image::isBlank)) {
            warn("it is " + size + ", which does not divide into " + cells
                    + "; check the numbers, or give the cell's size with grid");
        }
        if (!leftOver.stream().allMatch(image::isBlank)) {
            warn("it is " + size + ", and has visible pixels outside its " + cells + ", which are not packed");
        }
    }

    private Cutting cut(Image image, CellGrid grid) throws FormatException {
        IntPredicate isBlank = number -> image.isBlank(grid.box(number));
        int kept = grid.count();
        while (kept > 1 && isBlank.test(kept - 1)) {
            kept--;
        }
        Map<String, List<Integer>> runs = new LinkedHashMap<>();
        for (NamedRun run : options.get(ANIMATIONS)) {
            List<Integer> numbers = new RunResolver(options, grid.count(), grid, isBlank).numbers(run);
            if (numbers.isEmpty()) {
                warn("it has no animation \"" + run.name() + "\", since all its cells are blank");
            } else {
                runs.put(run.name(), numbers);
                // A blank cell that is asked for by its number is a pause.
                kept = Math.max(kept, Collections.max(numbers) + 1);
            }
        }
        return new Cutting(image, IntStream.range(0, kept).mapToObj(grid::box).toList(), grid, runs);
    }

    @Override
    public int spriteCount() throws FormatException {
        return cells().boxes().size();
    }

    @Override
    public DecodedSprite decode(int index) throws FormatException {
        Cutting all = cells();
        Box box = all.boxes().get(index);
        Origin.Kind kind =
                options.get(CELLS).orElse(null) == Cells.Found.ISLANDS ? Origin.Kind.ISLAND : Origin.Kind.CELL;
        return DecodedSprite.cut(
                LocalName.WHOLE_FILE.frame(index, all.boxes().size()),
                all.image().crop(box),
                Marks.NONE,
                0,
                new Origin.Cut(box, kind, String.valueOf(index)));
    }

    @Override
    public @Nullable Image redraw(int index, Box part, Size size) throws FormatException {
        Box cell = cells().boxes().get(index);
        return original.redraw(0, new Box(cell.x() + part.x(), cell.y() + part.y(), part.width(), part.height()), size);
    }

    @Override
    public List<Clip> clips() throws FormatException {
        Cutting all = cells();
        List<Clip.Frame> timeline = IntStream.range(0, all.boxes().size())
                .mapToObj(number -> new Clip.Frame(
                        LocalName.WHOLE_FILE.frame(number, all.boxes().size()), Clip.UNSAID))
                .toList();
        List<Clip> clips = new ArrayList<>();
        if (timeline.size() > 1) {
            clips.add(Clip.of(LocalName.WHOLE_FILE, timeline));
        }
        all.runs()
                .forEach((name, numbers) -> clips.add(Clip.of(
                        LocalName.WHOLE_FILE.plus("/" + name),
                        numbers.stream().map(timeline::get).toList())));
        return clips;
    }

    @Override
    public List<SourceData> data() throws FormatException {
        CellGrid grid = cells().grid();
        return grid == null ? List.of() : List.of(new SourceData.Grid(grid.columns(), grid.rows(), grid.cell()));
    }
}
