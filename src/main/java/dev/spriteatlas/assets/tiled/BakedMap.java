package dev.spriteatlas.assets.tiled;

import static java.util.Objects.requireNonNull;

import dev.spriteatlas.assets.work.AssetWork;
import dev.spriteatlas.assets.work.ImageUse;
import dev.spriteatlas.format.tiled.Element;
import dev.spriteatlas.format.tiled.TileRuns;
import dev.spriteatlas.graphics.geometry.Box;
import dev.spriteatlas.options.AssetOptions;
import dev.spriteatlas.options.Values;
import dev.spriteatlas.support.diagnostics.FormatException;
import dev.spriteatlas.support.diagnostics.Limits;
import java.util.HashMap;
import java.util.HexFormat;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Optional;
import java.util.function.UnaryOperator;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/** Describes a map for the generated reader, as docs/formats.md says: in one file, with its tilesets and templates worked in. */
final class BakedMap {
    private static final List<String> SHAPES = List.of("ellipse", "capsule", "point", "polygon", "polyline", "text");
    private static final int WHITE = -1;

    private final AssetWork work;
    private final ResolvedMap map;
    private final UnaryOperator<String> pathTo;
    private final BakedLines out = new BakedLines();
    private final Map<String, Integer> images = new HashMap<>();

    /** What a layer has of its own and of its groups together. */
    private record Look(double opacity, int tint, double x, double y, double parallaxX, double parallaxY) {
        Look with(Element layer) throws FormatException {
            int own = layer.colour("tintcolor", WHITE);
            int mixed = IntStream.of(0, 8, 16, 24)
                    .map(shift -> ((((tint >>> shift) & 0xFF) * ((own >>> shift) & 0xFF) + 127) / 255) << shift)
                    .sum();
            return new Look(
                    opacity * layer.decimal("opacity", 1),
                    mixed,
                    x + layer.decimal("offsetx", 0),
                    y + layer.decimal("offsety", 0),
                    parallaxX * layer.decimal("parallaxx", 1),
                    parallaxY * layer.decimal("parallaxy", 1));
        }
    }

    BakedMap(AssetWork work, ResolvedMap map, UnaryOperator<String> pathTo) {
        this.pathTo = pathTo;
        this.work = work;
        this.map = map;
    }

    BakedLines lines() throws FormatException {
        Element root = map.root;
        out.line("tilemap", 1)
                .line("map", "")
                .field("class", root.type())
                .field("orientation", root.text("orientation"))
                .field("order", root.text("renderorder"));
        out.field("w", root.whole("width", 0, 0, TileRuns.MOST_TILES))
                .field("h", root.whole("height", 0, 0, TileRuns.MOST_TILES));
        out.field("tileW", root.whole("tilewidth", -1, 1, Limits.SIDE))
                .field("tileH", root.whole("tileheight", -1, 1, Limits.SIDE));
        out.field("background", HexFormat.of().toHexDigits(root.colour("backgroundcolor", 0)))
                .field("origin", root.decimal("parallaxoriginx", 0), root.decimal("parallaxoriginy", 0))
                .flag("resolved", true);
        gridShape(root);
        properties(root, "");
        map.tilesets
                .byFirstId
                .values()
                .forEach(tileset -> Stream.concat(tileset.sheet.stream(), tileset.pictures.values().stream())
                        .forEach(this::image));
        root.all("imagelayer").stream()
                .map(map.pictures::get)
                .filter(Objects::nonNull)
                .forEach(this::image);
        for (Map.Entry<Integer, Tileset> each : map.tilesets.byFirstId.entrySet()) {
            try {
                tileset(each.getKey(), each.getValue());
            } catch (FormatException e) {
                work.fail(each.getValue().file, e);
            }
        }
        layers(root, new Look(1, WHITE, 0, 0, 1, 1), "");
        return out;
    }

    /** Only what the orientation uses, with Tiled's defaults. */
    private void gridShape(Element root) throws FormatException {
        String orientation = root.text("orientation");
        if (orientation.matches("staggered|hexagonal")) {
            out.field("staggerAxis", root.text("staggeraxis").equals("x") ? "x" : "y")
                    .field("staggerIndex", root.text("staggerindex").equals("even") ? "even" : "odd");
        }
        if (orientation.equals("hexagonal")) {
            out.field("hexSide", root.whole("hexsidelength", 0, -Limits.SIDE, Limits.SIDE));
        } else if (orientation.equals("oblique")) {
            out.field("skewX", root.whole("skewx", 0, -Limits.SIDE, Limits.SIDE))
                    .field("skewY", root.whole("skewy", 0, -Limits.SIDE, Limits.SIDE));
        }
    }

    private void image(Picture picture) {
        if (images.putIfAbsent(picture.name(), images.size()) == null) {
            out.line("image", pathTo.apply(picture.name()))
                    .field("w", picture.size().width())
                    .field("h", picture.size().height());
        }
    }

    private int indexOf(Picture picture) {
        return requireNonNull(images.get(picture.name()));
    }

    private void tileset(int first, Tileset tileset) throws FormatException {
        Element element = tileset.element;
        Optional<Element> offset = element.child("tileoffset");
        String align = element.text("objectalignment").replace("unspecified", "");
        align = align.isEmpty() ? map.root.text("orientation").equals("isometric") ? "bottom" : "bottomleft" : align;
        out.line("tileset", element.text("name")).field("class", element.type()).field("first", first);
        out.field(
                "offset",
                offset.isEmpty() ? 0 : offset.get().decimal("x", 0),
                offset.isEmpty() ? 0 : offset.get().decimal("y", 0));
        out.field(
                "align",
                align.endsWith("left") ? 0 : align.endsWith("right") ? 1 : 0.5,
                align.startsWith("top") ? 0 : align.startsWith("bottom") ? 1 : 0.5);
        out.flag("gridSize", element.text("tilerendersize").equals("grid"))
                .flag("keepAspect", element.text("fillmode").equals("preserve-aspect-fit"));
        if (tileset.sheet.isPresent()) {
            out.field("image", indexOf(tileset.sheet.get()))
                    .field("columns", tileset.sheet.get().layout().columns())
                    .field("count", tileset.count());
            out.field("tileW", element.decimal("tilewidth", 0))
                    .field("tileH", element.decimal("tileheight", 0))
                    .field("extrude", tileset.sheet.get().layout().border());
        }
        properties(element, "");
        for (Map.Entry<Integer, Element> tile : tileset.tiles.entrySet()) {
            if (tileset.has(tile.getKey())) {
                tile(first, tile.getKey(), tile.getValue(), tileset.pictures.get(tile.getKey()));
            }
        }
    }

    private void tile(int first, int id, Element tile, @Nullable Picture picture) throws FormatException {
        out.line("tile", first + id).field("class", tile.type());
        if (picture != null) {
            Box part = ImageUse.clipped(ImageUses.rectangle(tile), picture.size());
            out.field("image", indexOf(picture)).field("x", part.x()).field("y", part.y());
            out.field("w", part.width()).field("h", part.height());
        }
        properties(tile, "");
        for (Element frame : tile.all("frame")) {
            out.line("frame", first + (int) frame.decimal("tileid", 0))
                    .field("ms", frame.whole("duration", 0, 0, Integer.MAX_VALUE));
        }
        for (Element shape : tile.all("object")) {
            object(shape, 0);
        }
    }

    private void layers(Element parent, Look inherited, String group) throws FormatException {
        for (Element layer : parent.children()) {
            String kind = Map.of("layer", "tiles", "objectgroup", "objects", "imagelayer", "image", "group", "group")
                    .get(layer.name());
            if (kind != null) {
                Look look = inherited.with(layer);
                layer(layer, kind, look, group);
                layers(layer, look, group + layer.text("name") + "/");
            }
        }
    }

    private void layer(Element layer, String kind, Look look, String group) throws FormatException {
        // Before Tiled 0.15, an image layer's offset was its x and y.
        boolean isOld = kind.equals("image") && !layer.has("offsetx") && !layer.has("offsety");
        out.line("layer", layer.text("name"))
                .field("kind", kind)
                .field("class", layer.type())
                .field("group", group)
                .flag("hidden", !layer.flag("visible", true));
        out.field("opacity", look.opacity())
                .field("tint", HexFormat.of().toHexDigits(look.tint()))
                .field("parallax", look.parallaxX(), look.parallaxY());
        out.field(
                "offset",
                look.x() + (isOld ? layer.decimal("x", 0) : 0),
                look.y() + (isOld ? layer.decimal("y", 0) : 0));
        out.flag("inOrder", layer.text("draworder").equals("index"))
                .flag("repeatX", layer.flag("repeatx", false))
                .flag("repeatY", layer.flag("repeaty", false));
        Picture picture = map.pictures.get(layer);
        if (picture != null) {
            out.field("image", indexOf(picture));
        }
        if (!layer.text("mode").matches("|normal")
                && !work.options().get(AssetOptions.RUNTIME_ADAPTERS).isEmpty()) {
            work.warn(
                    work.file(),
                    layer.line(),
                    "the layer \"" + layer.text("name") + "\" has the blend mode " + layer.text("mode")
                            + ", which MapDrawer draws as normal");
        }
        properties(layer, "");
        for (Element chunk : layer.children("chunk")) {
            out.tiles(chunk.tiles())
                    .field("x", chunk.text("x"))
                    .field("y", chunk.text("y"))
                    .field("w", chunk.text("width"))
                    .field("h", chunk.text("height"));
        }
        for (Element object : layer.children("object")) {
            object(object, object.gid());
        }
    }

    private void object(Element object, int gid) throws FormatException {
        Optional<Element> shape = object.children().stream()
                .filter(child -> SHAPES.contains(child.name()))
                .findFirst();
        out.line("object", object.text("name"))
                .field("id", object.whole("id", 0, 0, Integer.MAX_VALUE))
                .field("class", object.type());
        out.field("at", object.decimal("x", 0), object.decimal("y", 0))
                .field("size", object.decimal("width", 0), object.decimal("height", 0));
        out.field("rotation", object.decimal("rotation", 0))
                .field("opacity", object.decimal("opacity", 1))
                .flag("hidden", !object.flag("visible", true));
        out.field("gid", gid == 0 ? "" : String.valueOf(gid))
                .field("shape", shape.map(Element::name).orElse(""));
        if (shape.isPresent()) {
            List<String> numbers = Values.list(shape.get().text("points").replace(' ', ','));
            if (numbers.size() % 2 != 0
                    || !numbers.stream()
                            .allMatch(number -> number.matches("-?\\d{1,12}(\\.\\d*)?([eE][-+]?\\d{1,2})?"))) {
                throw FormatException.atLine(
                        shape.get().line(), "the points of a " + shape.get().name() + " are not pairs of numbers");
            }
            out.field(
                            "points",
                            numbers.stream().mapToDouble(Double::parseDouble).toArray())
                    .field("text", shape.get().content());
        }
        properties(object, "");
    }

    /** The members of a class and the items of a list get names with dots, as in {@code stats.speed} and {@code loot.0}. */
    private void properties(Element owner, String prefix) {
        owner.properties().forEach(property -> property(property, prefix + property.text("name")));
    }

    private void property(Element property, String name) {
        List<Element> items = property.children("item");
        if (!property.propertyType().matches("class|list")) {
            out.line("property", name)
                    .field(
                            "value",
                            property.reference()
                                    .map(file -> pathTo.apply(file.name()))
                                    .orElse(property.text("value")));
        }
        properties(property, name + ".");
        IntStream.range(0, items.size()).forEach(index -> property(items.get(index), name + "." + index));
    }
}
