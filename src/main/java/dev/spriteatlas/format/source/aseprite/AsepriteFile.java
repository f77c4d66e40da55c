package dev.spriteatlas.format.source.aseprite;

import dev.spriteatlas.graphics.atlas.UserData;
import dev.spriteatlas.graphics.image.Image;
import dev.spriteatlas.support.diagnostics.FormatException;
import dev.spriteatlas.support.diagnostics.Limits;
import java.util.Comparator;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Set;
import java.util.function.Predicate;

/** A file whose structure has been read and checked. Pixels stay compressed until a frame is rendered. */
public final class AsepriteFile {
    /** Linked cels and tiles let a small file ask for endless drawing. No real one comes near this. */
    private static final long DRAWN_PIXELS = 4 * Limits.FILE_PIXELS;

    private final Parser parsed;
    private final long memoryToRender;

    private AsepriteFile(Parser parsed) throws FormatException {
        this.parsed = parsed;
        long drawn = 0;
        long largestTileset = 0;
        int deepestGroup = 0;
        for (FrameData frame : parsed.frames) {
            for (Cel cel : frame.cels().values()) {
                int groups = parsed.header.composesGroups() ? cel.layer().level() : 0;
                long tiles = cel.layer().isTilemap()
                        ? tileset(cel.layer()).embedded().cells()
                        : 0;
                drawn += cel.grid().cells() + tiles + (long) (groups + (tiles > 0 ? 1 : 0)) * width() * height();
                largestTileset = Math.max(largestTileset, tiles);
                deepestGroup = Math.max(deepestGroup, groups);
            }
        }
        if (drawn > DRAWN_PIXELS) {
            throw new FormatException("its cels draw " + drawn / Limits.MEGAPIXEL + " megapixels; the limit is "
                    + DRAWN_PIXELS / Limits.MEGAPIXEL);
        }
        // A tile is inflated as one row, which may be the whole tileset again.
        memoryToRender = parsed.used()
                + Image.bytes(width(), height()) * (1 + deepestGroup)
                + 2 * Integer.BYTES * largestTileset;
    }

    /** Refuses a file whose structure alone takes more than {@code memory} bytes. */
    public static AsepriteFile parse(byte[] bytes, long memory) throws FormatException {
        return new AsepriteFile(new Parser(bytes, memory));
    }

    public int width() {
        return parsed.header.width();
    }

    public int height() {
        return parsed.header.height();
    }

    public int frames() {
        return parsed.frames.size();
    }

    public int millis(int frame) {
        return parsed.frames.get(frame).millis();
    }

    /** In the order of the file. */
    public List<Tag> tags() {
        return parsed.tags;
    }

    public List<SliceTrack> slices() {
        return parsed.slices;
    }

    public long memoryToRender() {
        return memoryToRender;
    }

    /** The layers, bottom first, that are not hidden, for reference or excluded, and in no group that is. */
    public Set<Layer> shownLayers(Predicate<Layer> excluded) {
        Set<Layer> shown = new LinkedHashSet<>();
        for (Layer layer : parsed.layers) {
            if (layer.isExported() && (layer.parent == null || shown.contains(layer.parent)) && !excluded.test(layer)) {
                shown.add(layer);
            }
        }
        return shown;
    }

    /** The text on the cels of a frame, from the bottom layer up. */
    List<UserData> userData(int frame, Predicate<Layer> counts) {
        return parsed.frames.get(frame).cels().values().stream()
                .filter(cel -> !cel.userData().isEmpty() && counts.test(cel.layer()))
                .sorted(Comparator.comparingInt(cel -> cel.layer().index))
                .map(cel -> new UserData(cel.layer().name(), cel.userData()))
                .toList();
    }

    public Image render(int frame, Set<Layer> layers) throws FormatException {
        return new Renderer(this, parsed.header, parsed.frames.get(frame)).render(layers);
    }

    Tileset tileset(Layer layer) throws FormatException {
        Tileset tileset = parsed.tilesets.get(layer.tileset);
        if (tileset == null) {
            throw new FormatException(
                    "the layer \"" + layer.name() + "\" uses tileset " + layer.tileset + "; expected it in this file");
        }
        return tileset;
    }
}
