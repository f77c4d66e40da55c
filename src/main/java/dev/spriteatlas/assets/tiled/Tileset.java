package dev.spriteatlas.assets.tiled;

import dev.spriteatlas.assets.work.AssetWork;
import dev.spriteatlas.format.tiled.Element;
import dev.spriteatlas.format.tiled.TileRuns;
import dev.spriteatlas.graphics.geometry.Size;
import dev.spriteatlas.options.AssetOptions;
import dev.spriteatlas.store.input.InputFile;
import dev.spriteatlas.support.diagnostics.FormatException;
import java.io.IOException;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Optional;
import java.util.Set;
import java.util.TreeMap;

/** A tileset with its images found and its tiles resolved. It holds its faults back until it is known which tiles a map uses. */
final class Tileset {
    private static final int MOST_TILES = 1 << 20;

    final InputFile file;
    final Element element;

    /** The image that is cut into tiles. Empty for a collection of images. */
    Optional<Picture> sheet = Optional.empty();

    /** By id, the tiles that have more than their place on the sheet. */
    final Map<Integer, Element> tiles = new TreeMap<>();

    /** By id, the tiles that have images of their own. */
    final Map<Integer, Picture> pictures = new TreeMap<>();

    private final Map<Integer, List<Element>> ownProperties = new HashMap<>();
    private final Map<Integer, List<AssetWork.Fault>> faultsByTile = new TreeMap<>();
    private final Set<Integer> withoutImage = new HashSet<>();
    private final Set<Integer> used = new HashSet<>();
    private final List<AssetWork.Fault> faults;
    private boolean isWhole;

    /**
     * What an object takes from its tile.
     *
     * @param ownProperties without the defaults of the tile's class, since the object may have another class
     */
    record Tile(String type, List<Element> ownProperties, Size size) {}

    /** One that could not be read. */
    Tileset(InputFile file, Element element, List<AssetWork.Fault> faults) {
        this.file = file;
        this.element = element;
        this.faults = faults;
    }

    /** Changes the element, so that it fits the baked images. */
    Tileset(AssetWork work, InputFile file, Element element, CustomProperties properties) throws IOException {
        this.file = file;
        this.element = element;
        this.faults = work.faultsOf(file, () -> read(work, properties));
    }

    private void read(AssetWork work, CustomProperties properties) throws IOException, FormatException {
        Optional<Element> image = imageOf(element);
        sheet = image.isEmpty() ? Optional.empty() : Picture.find(work, file, image.get(), element);
        if (image.isPresent() && sheet.isEmpty()) {
            return;
        }
        if (sheet.isPresent()) {
            cut(work, sheet.get().grid());
        }
        for (Element tile : element.children("tile")) {
            // Older files may have several elements for one tile.
            Element first = tiles.putIfAbsent(tile.whole("id", -1, 0, TileRuns.ID), tile);
            if (first != null) {
                first.children().addAll(tile.children());
                first.set("type", first.type() + tile.type());
                element.children().remove(tile);
            }
        }
        MapObjects shapes = new MapObjects(work, file, properties, null);
        for (Map.Entry<Integer, Element> tile : tiles.entrySet()) {
            note(
                    tile.getKey(),
                    work.faultsOf(file, () -> readTile(work, tile.getKey(), tile.getValue(), properties, shapes)));
        }
        for (Map.Entry<Integer, Element> tile : tiles.entrySet()) {
            note(tile.getKey(), work.faultsOf(file, () -> checkAnimation(work, tile.getValue())));
        }
        withoutImage.forEach(id -> element.children().remove(tiles.get(id)));
        for (String use : List.of("tileset", "wangset", "wangcolor")) {
            for (Element owner : element.all(use)) {
                properties.complete(owner, file);
                properties.inherit(owner, use, List.of());
            }
        }
        isWhole = true;
    }

    private void note(int id, List<AssetWork.Fault> found) {
        if (!found.isEmpty()) {
            faultsByTile.computeIfAbsent(id, unused -> new ArrayList<>()).addAll(found);
        }
    }

    private void readTile(AssetWork work, int id, Element tile, CustomProperties properties, MapObjects shapes)
            throws IOException, FormatException {
        Optional<Element> own = imageOf(tile);
        if (own.isPresent()) {
            withoutImage.add(id);
            Picture.find(work, file, own.get(), null).ifPresent(picture -> pictures.put(id, picture));
            withoutImage.removeIf(pictures::containsKey);
        }
        properties.complete(tile, file);
        ownProperties.put(id, tile.properties());
        MapObjects.setClass(tile, tile.type());
        properties.inherit(tile, "tile", List.of());
        for (Element group : tile.children("objectgroup")) {
            properties.complete(group, file);
            properties.inherit(group, "layer", List.of());
            for (Element shape : group.children("object")) {
                shapes.resolve(shape);
            }
        }
    }

    /** A broken animation is taken out, since a loader would fail on it even if no map shows it. */
    private void checkAnimation(AssetWork work, Element tile) throws FormatException {
        for (Element frame : tile.all("frame")) {
            int id = frame.whole("tileid", -1, 0, TileRuns.ID);
            if (!has(id)) {
                work.failReference(file, frame.line(), "an animation shows the tile " + id + ", but " + describe());
                tile.children().removeAll(tile.children("animation"));
            }
        }
    }

    /** Tiled writes an image with no source for a layer that has none yet. */
    static Optional<Element> imageOf(Element holder) {
        return holder.child("image")
                .filter(image -> image.has("source") || image.child("data").isPresent());
    }

    private void cut(AssetWork work, Size grid) throws FormatException {
        if (count() > MOST_TILES) {
            throw FormatException.atLine(
                    element.line(), "the tileset has " + count() + " tiles; the limit is " + MOST_TILES);
        }
        int columns = element.whole("columns", 0, 0, Integer.MAX_VALUE);
        if (columns > 0 && columns != grid.width()) {
            work.warn(
                    file,
                    element.line(),
                    "the tileset was saved with " + columns + " columns, and its image now has " + grid.width()
                            + ", so its maps may show the wrong tiles. Open them in Tiled, which offers to adjust them");
        }
        int extrude = work.options().get(AssetOptions.TILE_EXTRUDE);
        element.set("margin", extrude)
                .set("spacing", 2 * extrude)
                .set("columns", grid.width())
                .set("tilecount", count());
    }

    /** False if its image or the tileset itself could not be read. */
    boolean isWhole() {
        return isWhole;
    }

    /** The tiles on the sheet. */
    int count() {
        return sheet.map(picture -> picture.grid().width() * picture.grid().height())
                .orElse(0);
    }

    boolean has(int id) {
        return (id >= 0 && id < count()) || pictures.containsKey(id);
    }

    /** Notes that a map shows a tile. Returns false if there is no such tile, and no fault of the tileset explains that. */
    boolean use(int id) {
        if (!isWhole || !faults.isEmpty() || faultsByTile.containsKey(id) || withoutImage.contains(id)) {
            used.add(id);
        }
        return !isWhole || has(id) || withoutImage.contains(id);
    }

    Optional<Tile> tile(int id) {
        Element tile = tiles.getOrDefault(id, element);
        Size whole = pictures.containsKey(id)
                ? Objects.requireNonNull(pictures.get(id)).size()
                : new Size(0, 0);
        try {
            Size size = pictures.containsKey(id)
                    ? new Size((int) tile.decimal("width", whole.width()), (int) tile.decimal("height", whole.height()))
                    : new Size((int) element.decimal("tilewidth", 0), (int) element.decimal("tileheight", 0));
            return has(id)
                    ? Optional.of(new Tile(
                            tiles.containsKey(id) ? tile.type() : "", ownProperties.getOrDefault(id, List.of()), size))
                    : Optional.empty();
        } catch (FormatException noSize) {
            return Optional.empty();
        }
    }

    /** Those that reach a tile in use are problems, and the others warnings. */
    void reportFaults(AssetWork work) {
        work.report(faults, !used.isEmpty());
        faultsByTile.forEach((id, found) -> work.report(found, used.contains(id)));
    }

    /** One more than the highest id. */
    int span() {
        return Math.max(
                count(), tiles.keySet().stream().mapToInt(id -> id + 1).max().orElse(0));
    }

    String describe() {
        return "the tileset \"" + element.text("name") + "\" "
                + (sheet.isPresent() ? "ends at the tile " + (count() - 1) : "has no such tile");
    }
}
