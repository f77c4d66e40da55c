package dev.spriteatlas.assets.tiled;

import dev.spriteatlas.assets.work.AssetWork;
import dev.spriteatlas.assets.work.TileLayout;
import dev.spriteatlas.format.tiled.Element;
import dev.spriteatlas.format.tiled.TileRuns;
import dev.spriteatlas.graphics.geometry.Size;
import dev.spriteatlas.store.input.InputFile;
import dev.spriteatlas.support.diagnostics.FormatException;
import java.io.IOException;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.HashSet;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Optional;
import java.util.Set;
import java.util.TreeMap;

/** A tileset with its images found and its tiles resolved. It holds its faults back until it is known which tiles a map uses. */
final class Tileset {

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
    private final Set<AssetWork.Fault> misfitsInUse = new LinkedHashSet<>();
    private Optional<SheetFit> fit = Optional.empty();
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
        if (image.isPresent() && !cut(work, image.get())) {
            return;
        }
        TilePictures ownImages = new TilePictures(work, file, element);
        for (Element tile : element.children("tile")) {
            // Older files may have several elements for one tile.
            Element first = tiles.putIfAbsent(tile.whole("id", -1, 0, TileRuns.ID), tile);
            if (first != null) {
                first.children().addAll(tile.children());
                MapObjects.setClass(first, (tile.type().isEmpty() ? first : tile).type());
                element.children().remove(tile);
            }
        }
        MapObjects shapes = new MapObjects(work, file, properties, null);
        for (Map.Entry<Integer, Element> tile : tiles.entrySet()) {
            note(
                    tile.getKey(),
                    work.faultsOf(file, () -> readTile(tile.getKey(), tile.getValue(), ownImages, properties, shapes)));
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

    private void readTile(int id, Element tile, TilePictures ownImages, CustomProperties properties, MapObjects shapes)
            throws IOException, FormatException {
        Optional<Element> own = imageOf(tile);
        if (own.isPresent()) {
            withoutImage.add(id);
            ownImages.find(tile, own.get()).ifPresent(picture -> pictures.put(id, picture));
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
                work.failReference(
                        file,
                        frame.line(),
                        "an animation shows the tile " + id + ", but "
                                + (fit.filter(own -> own.isCutOff(id)).isPresent()
                                        ? "its column is gone from the image"
                                        : describe()));
                tile.children().removeAll(tile.children("animation"));
            }
        }
    }

    /** Tiled writes an image with no source for a layer that has none yet. */
    static Optional<Element> imageOf(Element holder) {
        return holder.child("image")
                .filter(image -> image.has("source") || image.child("data").isPresent());
    }

    /** Returns false after a problem. */
    private boolean cut(AssetWork work, Element image) throws IOException, FormatException {
        Optional<Picture> found = Picture.find(work, file, image, ImageUses.cut(image, element));
        if (found.isEmpty()) {
            return false;
        }
        SheetFit measured = new SheetFit(file, element, image, found.get());
        Optional<AssetWork.Fault> otherPadding = measured.otherPadding();
        if (otherPadding.isPresent()) {
            work.report(List.of(otherPadding.get()), true);
            return false;
        }
        measured.warning().ifPresent(warning -> work.warn(file, element.line(), warning));
        sheet = found;
        fit = Optional.of(measured);
        found.get().replace(image);
        TileLayout layout = found.get().layout();
        element.set("margin", layout.border())
                .set("spacing", 2 * layout.border())
                .set("columns", layout.columns())
                .set("tilecount", layout.count());
        return true;
    }

    /** False if its image or the tileset itself could not be read. */
    boolean isWhole() {
        return isWhole;
    }

    /** Whether its own baked file has the defaults that the map gives it. That file may lie under another project, or under none. */
    boolean sharesItsClasses(AssetWork work) throws IOException {
        for (String kind :
                List.of("tileset", "wangset", "wangcolor", "tile", "objectgroup", "object", "property", "item")) {
            String use = kind.equals("objectgroup") ? "layer" : kind.equals("item") ? "property" : kind;
            for (Element owner : element.all(kind)) {
                String name = owner.propertyType().equals("class") && use.equals("property")
                        ? owner.text("propertytype")
                        : owner.type();
                if (!name.isEmpty() && !work.sharesClass(file, name, use)) {
                    return false;
                }
            }
        }
        return true;
    }

    /** The tiles on the sheet. */
    int count() {
        return sheet.map(picture -> picture.layout().count()).orElse(0);
    }

    boolean has(int id) {
        return (id >= 0 && id < count() && !fit.orElseThrow().isCutOff(id)) || pictures.containsKey(id);
    }

    /** Notes that a map shows a tile. Returns false if there is no such tile, and no fault of the tileset explains that. */
    boolean use(int id) {
        if (!isWhole || !faults.isEmpty() || faultsByTile.containsKey(id) || withoutImage.contains(id)) {
            used.add(id);
        }
        if (!isWhole || has(id) || withoutImage.contains(id)) {
            return true;
        }
        Optional<AssetWork.Fault> cause = fit.flatMap(own -> own.whyMissing(id));
        cause.ifPresent(misfitsInUse::add);
        return cause.isPresent();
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
        work.report(List.copyOf(misfitsInUse), true);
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
