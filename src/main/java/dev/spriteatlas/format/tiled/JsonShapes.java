package dev.spriteatlas.format.tiled;

import dev.spriteatlas.support.diagnostics.FormatException;
import java.util.List;
import java.util.Map;
import java.util.TreeMap;

/** Gives the objects of Tiled's JSON the names and the nesting of its XML. It also knows the JSON from before Tiled 1.2. */
final class JsonShapes {
    private static final Map<String, String> SINGULAR =
            Map.of("tilesets", "tileset", "objects", "object", "tiles", "tile");

    private final LayerData layerData = new LayerData();
    private boolean infinite;

    Element root(Element json) throws FormatException {
        infinite = json.flag("infinite", false);
        boolean isMap = json.text("type").equals("map")
                || json.has("orientation")
                || json.child("layers").isPresent()
                || json.child("tilesets").isPresent();
        return shaped(
                json,
                isMap
                        ? "map"
                        : json.child("object").isPresent() ? "template" : json.has("tilewidth") ? "tileset" : "other");
    }

    private static Element like(Element json, String name) {
        return new Element(name, json.line(), json.ordinal);
    }

    private static Element add(Element parent, Element child) {
        parent.children.add(child);
        return child;
    }

    /** The one child of a name that gathers others. */
    private static Element holder(Element parent, String name) {
        return parent.child(name).orElseGet(() -> add(parent, like(parent, name)));
    }

    private Element shaped(Element json, String name) throws FormatException {
        Element element = like(json, name);
        element.values.putAll(json.values);
        if (json.has("image")) {
            Element image = add(element, like(json, "image"));
            Changes.IMAGE_IN_JSON.forEach((inXml, inJson) -> image.values.put(inXml, json.text(inJson)));
        }
        for (String shape : name.equals("object") ? List.of("ellipse", "capsule", "point") : List.<String>of()) {
            if (json.flag(shape, false)) {
                add(element, like(json, shape));
            }
        }
        if (name.equals("layer")) {
            addTiles(element, json);
        }
        for (Element child : json.children) {
            addChild(element, child);
        }
        return element;
    }

    private void addTiles(Element layer, Element json) throws FormatException {
        for (Element area : infinite ? json.children("chunks") : List.of(json)) {
            Element chunk = layerData.addChunk(layer, area);
            if (area.has("data")) {
                LayerData.fill(chunk, area.text("data"), json.text("compression"));
            } else {
                LayerData.fill(chunk, area.tiles);
            }
        }
        layer.values.remove("data");
    }

    private void addChild(Element parent, Element json) throws FormatException {
        switch (json.name()) {
            case "chunks", "chunk", "image" -> {}
            case "layers" ->
                add(parent, shaped(json, json.text("type").equals("tilelayer") ? "layer" : json.text("type")));
            case "properties" ->
                addProperties(
                        holder(parent, "properties"),
                        json,
                        json.has("name") && (json.values.containsKey("value") || json.has("type")));
            case "animation" -> add(holder(parent, "animation"), shaped(json, "frame"));
            case "polygon", "polyline" ->
                holder(parent, json.name())
                        .values
                        .merge("points", json.text("x") + "," + json.text("y"), (some, next) -> some + " " + next);
            case "text" -> add(parent, shaped(json, "text")).content = json.text("text");
            case "tiles", "tileproperties" -> addTile(parent, json);
            default -> add(parent, shaped(json, SINGULAR.getOrDefault(json.name(), json.name())));
        }
    }

    /** Older files have one object, with the tiles under their ids. */
    private void addTile(Element tileset, Element json) throws FormatException {
        if (json.has("id")) {
            add(tileset, shaped(json, "tile"));
            return;
        }
        for (Element byId : json.children) {
            Element tile = add(tileset, json.name().equals("tiles") ? shaped(byId, "tile") : like(byId, "tile"));
            tile.values.put("id", byId.name());
            if (!json.name().equals("tiles")) {
                addProperties(holder(tile, "properties"), byId, false);
            }
        }
    }

    /** The object is one property with its name and value; or, in a class and in older files, it has a key for each. */
    private static void addProperties(Element properties, Element json, boolean isOne) {
        if (isOne) {
            fill(add(properties, like(json, "property")), json);
            return;
        }
        new TreeMap<>(json.values)
                .forEach((name, value) ->
                        add(properties, like(json, "property")).values.putAll(Map.of("name", name, "value", value)));
        for (Element member : json.children) {
            Element property = add(properties, like(member, "property"));
            property.values.put("name", member.name());
            addProperties(holder(property, "properties"), member, false);
        }
    }

    private static void fill(Element property, Element json) {
        property.values.putAll(json.values);
        for (Element value : json.children("value")) {
            if (json.text("type").equals("list")) {
                fill(add(property, like(value, "item")), value);
            } else {
                addProperties(holder(property, "properties"), value, false);
            }
        }
    }
}
