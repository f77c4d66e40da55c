package dev.spriteatlas.format.tiled;

import dev.spriteatlas.support.diagnostics.FormatException;
import java.util.Comparator;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Optional;
import java.util.Set;
import java.util.stream.Collectors;

/** Gives the objects of Tiled's JSON the names and the nesting of its XML. It also knows the JSON from before Tiled 1.2. */
final class JsonShapes {
    /** Marks properties that the file has as one object, with a key for each. */
    static final String KEYED = "(keyed)";

    private static final Map<String, String> ITEM_BY_ARRAY = JsonKeys.ARRAYS.entrySet().stream()
            .collect(Collectors.toMap(Map.Entry::getValue, Map.Entry::getKey, (one, other) -> "layer"));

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

    private Element shaped(Element json, String name) throws FormatException {
        Element element = new Element(name, json.line());
        json.values.forEach((key, value) ->
                element.values.put(key, JsonKeys.FLAGS.contains(key) ? (json.flag(key, false) ? "1" : "0") : value));
        element.literals.addAll(json.literals);
        element.arrays.addAll(json.arrays);
        element.values.keySet().removeAll(JsonKeys.OF_IMAGE.values());
        element.values.keySet().removeAll(Set.of("startx", "starty", "data", "text"));
        if (name.matches("map|tileset|template|layer|objectgroup|imagelayer|group")) {
            element.values.remove("type");
        }
        element.content = name.equals("text") ? json.text("text") : "";
        JsonProperties.add(
                json.children("properties"),
                json.child("propertytypes"),
                !json.arrays.contains("properties"),
                !name.equals("tile"),
                element);
        if (json.has("image")) {
            Element image = element.add(new Element("image", json.line()));
            for (String key : List.of("source", "trans", "width", "height")) {
                String value = json.text(Objects.requireNonNull(JsonKeys.OF_IMAGE.get(key)));
                image.set(key, key.equals("trans") ? value.replace("#", "") : value);
            }
        }
        for (String shape : name.equals("object") ? JsonKeys.BARE_SHAPES : List.<String>of()) {
            if (json.flag(shape, false)) {
                element.add(new Element(shape, json.line()));
            }
            element.values.remove(shape);
        }
        if (name.equals("layer")) {
            addTiles(element, json);
        }
        for (Element child : json.children) {
            addChild(element, child, json);
        }
        // A reader of XML meets the tilesets before the layers.
        element.children.sort(Comparator.comparing(child -> !child.name().matches("properties|tileset")));
        return element;
    }

    private void addTiles(Element layer, Element json) throws FormatException {
        for (Element area : infinite ? json.children("chunks") : List.of(json)) {
            Element chunk = layerData.addChunk(layer, area);
            layer.set("encoding", area.has("data") ? "base64" : "");
            if (area.has("data")) {
                LayerData.fill(chunk, area.text("data"), json.text("compression"));
            } else {
                LayerData.fill(chunk, area.tiles);
            }
        }
    }

    private void addChild(Element parent, Element json, Element owner) throws FormatException {
        switch (json.name()) {
            case "chunks",
                    "chunk",
                    "image",
                    "properties",
                    "propertytypes",
                    "tilepropertytypes",
                    TiledFile.EDITOR_SETTINGS -> {}
            case "layers" ->
                parent.add(shaped(json, json.text("type").equals("tilelayer") ? "layer" : json.text("type")));
            case "polygon", "polyline" ->
                parent.holder(json.name())
                        .values
                        .merge("points", json.text("x") + "," + json.text("y"), (some, next) -> some + " " + next);
            case "tiles", "tileproperties" -> addTile(parent, json, owner.child("tilepropertytypes"));
            default -> {
                String name = ITEM_BY_ARRAY.getOrDefault(json.name(), json.name());
                (JsonKeys.HOLDERS.containsKey(name) ? parent.holder(JsonKeys.HOLDERS.get(name)) : parent)
                        .add(shaped(json, name));
            }
        }
    }

    /** Older files have one object for the tiles and one for their properties, each with the tiles under their ids. */
    private void addTile(Element tileset, Element json, Optional<Element> types) throws FormatException {
        if (json.has("id")) {
            tileset.add(shaped(json, "tile"));
            return;
        }
        Map<String, Element> known = new HashMap<>();
        tileset.children("tile").forEach(tile -> known.put(tile.text("id"), tile));
        Map<String, Element> typesById = new HashMap<>();
        types.ifPresent(all -> all.children.forEach(ofTile -> typesById.put(ofTile.name(), ofTile)));
        for (Element byId : json.children) {
            Element part = json.name().equals("tiles") ? shaped(byId, "tile") : new Element("tile", byId.line());
            if (!json.name().equals("tiles")) {
                JsonProperties.add(List.of(byId), Optional.ofNullable(typesById.get(byId.name())), true, false, part);
            }
            Element tile = known.computeIfAbsent(
                    byId.name(),
                    id -> tileset.add(new Element("tile", byId.line())).set("id", id));
            tile.values.putAll(part.values);
            tile.children.addAll(part.children);
        }
    }
}
