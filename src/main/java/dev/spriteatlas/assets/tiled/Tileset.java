package dev.spriteatlas.assets.tiled;

import dev.spriteatlas.assets.work.AssetWork;
import dev.spriteatlas.format.tiled.Changes;
import dev.spriteatlas.format.tiled.Element;
import dev.spriteatlas.format.tiled.TileRuns;
import dev.spriteatlas.graphics.geometry.Size;
import dev.spriteatlas.options.AssetOptions;
import dev.spriteatlas.store.input.InputFile;
import dev.spriteatlas.support.diagnostics.FormatException;
import java.io.IOException;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.TreeMap;

/** A tileset with its images found. */
final class Tileset {
    private static final int MOST_TILES = 1 << 20;

    final InputFile file;
    final Element element;

    /** The image that is cut into tiles. Empty for a collection of images. */
    final Optional<Picture> sheet;

    /** By id, the tiles that have more than their place on the sheet. Older files may have several elements for one. */
    final Map<Integer, List<Element>> tiles = new TreeMap<>();

    /** By id, the tiles that have images of their own. */
    final Map<Integer, Picture> pictures = new TreeMap<>();

    /** False after a problem, when its ids are not known. */
    private boolean complete;

    /** Notes how the element must change. */
    Tileset(AssetWork work, InputFile file, Element element, Changes changes) throws IOException, FormatException {
        this.file = file;
        this.element = element;
        Optional<Element> image = imageOf(element);
        this.sheet = image.isEmpty() ? Optional.empty() : Picture.find(work, file, image.get(), element, changes);
        this.complete = image.isPresent() == sheet.isPresent();
        if (sheet.isPresent()) {
            cut(work, sheet.get().grid(), changes);
        }
        for (Element tile : element.children("tile")) {
            int id = tile.whole("id", -1, 0, TileRuns.ID);
            tiles.computeIfAbsent(id, unused -> new ArrayList<>()).add(tile);
            Optional<Element> own = imageOf(tile);
            if (own.isPresent()) {
                Picture.find(work, file, own.get(), null, changes)
                        .ifPresentOrElse(picture -> pictures.put(id, picture), () -> complete = false);
            }
        }
        for (Element frame : element.all("frame")) {
            if (!has(frame.whole("tileid", -1, 0, TileRuns.ID))) {
                work.failReference(
                        file,
                        frame.line(),
                        "an animation shows the tile " + frame.text("tileid") + ", but " + describe());
            }
        }
    }

    /** Tiled writes an image with no source for a layer that has none yet. */
    static Optional<Element> imageOf(Element holder) {
        return holder.child("image")
                .filter(image -> image.has("source") || image.child("data").isPresent());
    }

    private void cut(AssetWork work, Size grid, Changes changes) throws FormatException {
        if (count() > MOST_TILES) {
            throw FormatException.atLine(
                    element.line(), "the tileset has " + count() + " tiles; the limit is " + MOST_TILES);
        }
        int extrude = work.options().get(AssetOptions.TILE_EXTRUDE);
        changes.set(element, "margin", extrude);
        changes.set(element, "spacing", 2 * extrude);
        int columns = element.whole("columns", 0, 0, Integer.MAX_VALUE);
        if (columns > 0 && columns != grid.width()) {
            work.warn(
                    file,
                    element.line(),
                    "the tileset was saved with " + columns + " columns, and its image now has " + grid.width()
                            + ", so its maps may show the wrong tiles. Open them in Tiled, which offers to adjust them");
        }
        if (element.has("columns")) {
            changes.set(element, "columns", grid.width());
        }
        if (element.has("tilecount")) {
            changes.set(element, "tilecount", count());
        }
    }

    /** The tiles on the sheet. */
    int count() {
        return sheet.map(picture -> picture.grid().width() * picture.grid().height())
                .orElse(0);
    }

    boolean has(int id) {
        return !complete || (id >= 0 && id < count()) || pictures.containsKey(id);
    }

    /** One more than the highest id. */
    int span() {
        return Math.max(
                count(), pictures.keySet().stream().mapToInt(id -> id + 1).max().orElse(0));
    }

    String describe() {
        return "the tileset \"" + element.text("name") + "\" "
                + (sheet.isPresent() ? "ends at the tile " + (count() - 1) : "has no such tile");
    }
}
