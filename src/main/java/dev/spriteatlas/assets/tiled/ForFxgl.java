package dev.spriteatlas.assets.tiled;

import dev.spriteatlas.format.tiled.Element;
import dev.spriteatlas.format.tiled.TileRuns;
import dev.spriteatlas.support.diagnostics.FormatException;
import java.util.ArrayList;
import java.util.List;
import java.util.NavigableMap;
import java.util.TreeMap;

/**
 * Suits a map to FXGL's {@code TMXLevelLoader}. That reads tags one after another, whatever holds them: any property goes to the map
 * or to the last object, and any image to the last tileset. So all that it does not know is taken out.
 */
final class ForFxgl {
    private final Fitting fitting;
    private final Element map;
    private final List<Element> layers = new ArrayList<>();
    private final NavigableMap<Integer, Element> sheets = new TreeMap<>();

    private ForFxgl(Fitting fitting) {
        this.fitting = fitting;
        this.map = fitting.map;
    }

    static void fit(Fitting fitting) throws FormatException {
        fitting.giveFixedSize();
        new ForFxgl(fitting).rewrite();
    }

    private void rewrite() throws FormatException {
        if (fitting.orientation().equals("staggered")) {
            fitting.refuse(map, "a staggered map");
        } else if (fitting.orientation().equals("hexagonal")
                && !map.text("staggeraxis").equals("x")) {
            fitting.refuse(map, "a hexagonal map with shifted rows");
        }
        for (Fitting.Use use : fitting.uses) {
            Element sheet = sheetOf(use);
            sheets.put((int) sheet.decimal("firstgid", 1), sheet);
            check(use, sheet);
        }
        collectLayers(map, 0, 0, true);
        Fitting.nameApart(layers);
        map.children().removeIf(child -> !child.name().equals("properties"));
        map.children().addAll(sheets.values());
        map.children().addAll(layers);
        // FXGL warns of any other version.
        map.set("tiledversion", "1.9.0");
        FlatProperties.flatten(map);
        map.all("property").forEach(ForFxgl::retype);
        map.all("text").forEach(text -> putAlphaLast(text, "color"));
    }

    /** FXGL takes a tileset with any {@code tile} for a collection of images of one size. So each such image becomes a sheet of one tile. */
    private static Element sheetOf(Fitting.Use use) {
        Element image = use.holder().child("image").orElseThrow();
        Element sheet = new Element("tileset", use.tileset().line());
        for (String key :
                List.of("firstgid", "name", "tilewidth", "tileheight", "margin", "spacing", "tilecount", "columns")) {
            sheet.set(key, use.tileset().text(key));
        }
        sheet.add(image);
        return use.tile().isPresent() ? holdingOneTile(sheet, use.gid() & TileRuns.ID, image) : sheet;
    }

    private static Element holdingOneTile(Element sheet, int gid, Element image) {
        sheet.set("firstgid", gid).set("tilecount", 1).set("columns", 1);
        sheet.set("tilewidth", image.text("width")).set("tileheight", image.text("height"));
        return sheet.set("margin", 0).set("spacing", 0);
    }

    private void check(Fitting.Use use, Element sheet) throws FormatException {
        checkFolder(use.user(), sheet);
        if (!use.user().name().equals("layer")) {
            return;
        }
        if (!fitting.orientation().equals("orthogonal")) {
            if ((use.gid() & Fitting.FLIPS) != 0) {
                fitting.refuse(use.user(), "a flipped tile in a map that is " + fitting.orientation());
            }
        } else if ((use.gid() & Fitting.DIAGONAL) != 0) {
            fitting.refuse(use.user(), "a tile that is turned by 90 degrees");
        } else if (sheet.decimal("tilewidth", 0) > map.decimal("tilewidth", 0)
                || sheet.decimal("tileheight", 0) != map.decimal("tileheight", 0)) {
            fitting.refuse(
                    use.user(),
                    "a tile of \"" + sheet.text("name") + "\" in a tile layer, since its size is not that of a cell");
        }
    }

    private void checkFolder(Element user, Element sheet) {
        String path = fitting.pathOf(sheet.child("image").orElseThrow());
        if (path.contains("/")) {
            fitting.refuse(user, "the image \"" + path + "\", since it looks for images only in the map's folder");
        }
    }

    /** Takes the offset and the visibility of the groups around. */
    private void collectLayers(Element parent, double left, double top, boolean shown) throws FormatException {
        for (Element layer : parent.children()) {
            double x = left + layer.decimal("offsetx", 0);
            double y = top + layer.decimal("offsety", 0);
            boolean visible = shown && layer.flag("visible", true);
            if (layer.name().equals("group")) {
                collectLayers(layer, x, y, visible);
            } else if (layer.name().equals("imagelayer")) {
                if (visible && Tileset.imageOf(layer).isPresent()) {
                    addImageLayer(layer, x, y);
                }
            } else if (layer.name().matches("layer|objectgroup")) {
                addLayer(layer, x, y, visible);
            }
        }
    }

    /** FXGL draws objects over all tile layers. With a class, the game can tell the entity apart and put it behind them. */
    private void addImageLayer(Element layer, double x, double y) throws FormatException {
        if (!layer.has("class")) {
            fitting.refuse(
                    layer, "the image layer \"" + layer.text("name") + "\"; give it a class, to spawn it as an entity");
            return;
        }
        int gid = sheets.isEmpty()
                ? 1
                : sheets.lastKey() + (int) sheets.lastEntry().getValue().decimal("tilecount", 1);
        Element image = layer.child("image").orElseThrow();
        Element sheet = new Element("tileset", layer.line()).set("name", layer.text("name"));
        sheet.add(image);
        sheets.put(gid, holdingOneTile(sheet, gid, image));
        checkFolder(layer, sheet);

        Element object = new Element("object", layer.line()).set("gid", gid).set("y", image.text("height"));
        object.set("name", layer.text("name")).set("type", layer.text("class"));
        object.set("width", image.text("width")).set("height", image.text("height"));
        List<Element> properties = new ArrayList<>(layer.properties());
        for (String key : List.of("parallaxx", "parallaxy")) {
            properties.add(new Element("property", layer.line())
                    .set("name", key)
                    .set("type", "float")
                    .set("value", layer.decimal(key, 1)));
        }
        object.setProperties(properties);
        Element objects = new Element("objectgroup", layer.line()).set("name", layer.text("name"));
        objects.add(object);
        addLayer(objects, x, y, true);
    }

    private void addLayer(Element layer, double x, double y, boolean visible) throws FormatException {
        if (layer.name().equals("layer") && (!visible || x != 0 || y != 0)) {
            fitting.warn(
                    layer,
                    "draws the layer \"" + layer.text("name") + "\" "
                            + (visible ? "without its offset" : "although it is hidden"));
        }
        for (Element object : layer.children("object")) {
            // FXGL would cut the decimals off.
            for (String key : List.of("x", "y", "width", "height")) {
                double offset = key.equals("x") ? x : key.equals("y") ? y : 0;
                object.set(key, Math.round(object.decimal(key, 0) + offset));
            }
            object.children().removeIf(shape -> shape.name().matches("polygon|polyline") && !shape.has("points"));
        }
        layer.setProperties(List.of());
        // To FXGL, an absent number is 0.
        layer.set("visible", visible ? 1 : 0).set("opacity", layer.decimal("opacity", 1));
        layers.add(layer.set("offsetx", "").set("offsety", ""));
    }

    private static void retype(Element property) {
        if (property.propertyType().equals("color")) {
            putAlphaLast(property, "value");
        } else if (property.propertyType().matches("file|object")) {
            property.set("type", property.propertyType().equals("file") ? "" : "int");
        }
    }

    /** FXGL reads a colour as CSS has it. */
    private static void putAlphaLast(Element element, String key) {
        element.set(key, element.text(key).replaceFirst("^#(..)(.{6})$", "#$2$1"));
    }
}
