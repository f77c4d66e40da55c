package dev.spriteatlas.format.source.artwork;

import static dev.spriteatlas.options.PackOptions.ANIMATIONS;
import static dev.spriteatlas.options.PackOptions.CELLS;
import static dev.spriteatlas.options.PackOptions.GRID;

import dev.spriteatlas.graphics.atlas.Marks;
import dev.spriteatlas.graphics.atlas.SourceData;
import dev.spriteatlas.graphics.geometry.Box;
import dev.spriteatlas.graphics.geometry.Size;
import dev.spriteatlas.graphics.image.Image;
import dev.spriteatlas.options.NamedRun;
import dev.spriteatlas.options.Options;
import dev.spriteatlas.support.diagnostics.FormatException;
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
    private @Nullable Cells cells;

    /** {@code kept} cells are sprites, and {@code runs} has the cells of each named animation. */
    private record Cells(Image image, CellGrid grid, int kept, Map<String, List<Integer>> runs) {}

    public GridArtwork(Artwork image, Options options) {
        super(image);
        this.options = options;
    }

    public static boolean isAskedFor(Options options) {
        return options.get(GRID).isPresent() || options.get(CELLS).isPresent();
    }

    /** Which cells are blank shows only in the pixels, so even counting them decodes the image, once. */
    private Cells cells() throws FormatException {
        if (cells == null) {
            cells = cut(original.decode(0).image());
        }
        return cells;
    }

    private Cells cut(Image image) throws FormatException {
        CellGrid grid = CellGrid.over(image, options);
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
        return new Cells(image, grid, kept, runs);
    }

    @Override
    public int spriteCount() throws FormatException {
        return cells().kept();
    }

    @Override
    public DecodedSprite decode(int index) throws FormatException {
        Cells all = cells();
        return new DecodedSprite(
                LocalName.WHOLE_FILE.frame(index, all.kept()),
                all.image().crop(all.grid().box(index)),
                Marks.NONE);
    }

    @Override
    public @Nullable Image redraw(int index, Box part, Size size) throws FormatException {
        Box cell = cells().grid().box(index);
        return original.redraw(0, new Box(cell.x() + part.x(), cell.y() + part.y(), part.width(), part.height()), size);
    }

    @Override
    public List<Clip> clips() throws FormatException {
        Cells all = cells();
        List<Clip.Frame> timeline = IntStream.range(0, all.kept())
                .mapToObj(number -> new Clip.Frame(LocalName.WHOLE_FILE.frame(number, all.kept()), Clip.UNSAID))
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
        return List.of(new SourceData.Grid(grid.columns(), grid.rows(), grid.cell()));
    }
}
