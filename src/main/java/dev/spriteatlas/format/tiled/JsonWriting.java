package dev.spriteatlas.format.tiled;

import com.google.gson.stream.JsonWriter;
import dev.spriteatlas.graphics.geometry.Box;
import dev.spriteatlas.options.Values;
import java.io.IOException;
import java.io.Writer;
import java.math.BigDecimal;
import java.util.ArrayList;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Set;
import java.util.TreeMap;
import java.util.regex.Pattern;
import java.util.stream.Stream;

/** Writes Tiled's JSON, without white space. Numbers keep their digits. */
final class JsonWriting {
    private static final Pattern NUMBER = Pattern.compile("-?(0|[1-9]\\d*)(\\.\\d+)?([eE][-+]?\\d+)?");

    /** Phaser reads tiles in the present form only from a file whose version is above 1. */
    private static final Pattern RECENT_VERSION = Pattern.compile("1\\.([2-9]|\\d\\d).*");

    private final Layout layout;
    private final Writer text;
    private final JsonWriter out;
    private boolean infinite;

    JsonWriting(Layout layout, Writer text) {
        this.layout = layout;
        this.text = text;
        this.out = new JsonWriter(text);
    }

    void file(Element root) throws IOException {
        infinite = root.flag("infinite", false);
        Map<String, String> values = layout.valuesOf(root);
        values.put("type", root.name());
        if (!root.name().equals("template")
                && !RECENT_VERSION.matcher(root.text("version")).matches()) {
            values.put("version", "1.2");
        }
        object(root, values);
    }

    private void object(Element given) throws IOException {
        Element element = layout.standIn(given);
        object(element, layout.valuesOf(element));
    }

    private void object(Element element, Map<String, String> values) throws IOException {
        if (!values.containsKey("source")) {
            JsonKeys.DEFAULTS.getOrDefault(element.name(), Map.of()).forEach(values::putIfAbsent);
        }
        element.child("image").map(layout::valuesOf).orElse(Map.of()).forEach((key, value) -> {
            if (JsonKeys.OF_IMAGE.containsKey(key)) {
                values.put(
                        JsonKeys.OF_IMAGE.get(key),
                        key.equals("trans") && !value.startsWith("#") ? "#" + value : value);
            }
        });
        if (element.name().equals("text")) {
            values.put("text", element.content);
        }
        out.beginObject();
        if (element.name().equals("layer")) {
            tiles(element, values);
        }
        for (Map.Entry<String, String> value : new TreeMap<>(values).entrySet()) {
            value(element, value.getKey(), value.getValue());
        }
        children(element);
        out.endObject();
    }

    private void value(Element owner, String key, String value) throws IOException {
        out.name(key);
        if (JsonKeys.FLAGS.contains(key)) {
            out.value(!value.matches("0|false"));
        } else if (JsonKeys.LISTS_OF_NUMBERS.contains(key) || owner.arrays.contains(key)) {
            out.beginArray();
            for (String item : value.split(",", -1)) {
                numberOrText(item.isEmpty() ? "-1" : item);
            }
            out.endArray();
        } else if (JsonKeys.NUMBERS.contains(key) || (owner.literals.contains(key) && !key.equals("version"))) {
            numberOrText(key.equals("gid") ? Integer.toUnsignedString((int) Long.parseLong(value)) : value);
        } else {
            out.value(value);
        }
    }

    private void numberOrText(String value) throws IOException {
        if (NUMBER.matcher(value).matches() || value.matches("true|false")) {
            out.jsonValue(value);
        } else if (Element.DECIMAL.matcher(value.strip()).matches()) {
            out.jsonValue(new BigDecimal(value.strip()).toPlainString());
        } else {
            out.value(value);
        }
    }

    private void tiles(Element layer, Map<String, String> values) throws IOException {
        boolean base64 = layout.keepsBase64(layer);
        if (!base64) {
            values.keySet().removeAll(Set.of("encoding", "compression"));
        }
        if (!infinite) {
            for (Element chunk : layer.children("chunk")) {
                data(chunk, base64);
            }
            return;
        }
        Box bounds = null;
        out.name("chunks").beginArray();
        for (Element chunk : layer.children("chunk")) {
            int[] place = Stream.of("x", "y", "width", "height")
                    .mapToInt(key -> Integer.parseInt(chunk.text(key)))
                    .toArray();
            Box box = new Box(place[0], place[1], place[2], place[3]);
            bounds = bounds == null ? box : bounds.union(box);
            out.beginObject()
                    .name("x")
                    .value(box.x())
                    .name("y")
                    .value(box.y())
                    .name("width")
                    .value(box.width())
                    .name("height")
                    .value(box.height());
            data(chunk, base64);
            out.endObject();
        }
        out.endArray();
        Box all = Objects.requireNonNullElse(bounds, new Box(0, 0, 0, 0));
        values.putAll(Map.of(
                "startx",
                "" + all.x(),
                "starty",
                "" + all.y(),
                "width",
                "" + all.width(),
                "height",
                "" + all.height()));
    }

    /** Past the JSON writer, which would hold the value whole. */
    private void data(Element chunk, boolean base64) throws IOException {
        out.name("data").jsonValue(base64 ? "\"" : "[");
        if (base64) {
            Layout.writeBase64(chunk, text);
        } else {
            Layout.writeNumbers(chunk, text, "");
        }
        text.write(base64 ? '"' : ']');
    }

    private void children(Element parent) throws IOException {
        Map<String, List<Element>> arrays = new LinkedHashMap<>();
        Map.of("map", List.of("layers", "tilesets"), "group", List.of("layers"), "objectgroup", List.of("objects"))
                .getOrDefault(parent.name(), List.of())
                .forEach(key -> arrays.put(key, new ArrayList<>()));
        for (Element child : parent.children) {
            String name = child.name();
            boolean isOnlyOne =
                    parent.name().equals("template") || (parent.name().equals("tile") && name.equals("objectgroup"));
            if (JsonKeys.HOLDERS.containsValue(name)) {
                child.children.forEach(item -> arrays.computeIfAbsent(
                                JsonKeys.ARRAYS.getOrDefault(item.name(), name), unused -> new ArrayList<>())
                        .add(item));
            } else if (name.matches("polygon|polyline")) {
                points(child);
            } else if (name.equals("properties")) {
                properties(child);
            } else if ((JsonKeys.ARRAYS.containsKey(name) && !isOnlyOne) || parent.arrays.contains(name)) {
                arrays.computeIfAbsent(JsonKeys.ARRAYS.getOrDefault(name, name), unused -> new ArrayList<>())
                        .add(child);
            } else if (JsonKeys.BARE_SHAPES.contains(name)) {
                out.name(name).value(true);
            } else if (!name.matches("image|chunk")) {
                out.name(name);
                object(child);
            }
        }
        for (Map.Entry<String, List<Element>> array : arrays.entrySet()) {
            out.name(array.getKey()).beginArray();
            for (Element item : array.getValue()) {
                object(item);
            }
            out.endArray();
        }
    }

    private void points(Element shape) throws IOException {
        List<String> numbers = Values.list(shape.text("points").replace(' ', ','));
        out.name(shape.name()).beginArray();
        for (int i = 0; i + 1 < numbers.size(); i += 2) {
            out.beginObject();
            value(shape, "x", numbers.get(i));
            value(shape, "y", numbers.get(i + 1));
            out.endObject();
        }
        out.endArray();
    }

    /** Before Tiled 1.2 they were one object, and the code of a game with such maps reads them so. */
    private void properties(Element properties) throws IOException {
        out.name("properties");
        if (properties.has(JsonShapes.KEYED)) {
            members(properties.children);
            out.name("propertytypes").beginObject();
            for (Element property : properties.children) {
                out.name(property.text("name")).value(property.propertyType());
            }
            out.endObject();
        } else {
            typed(properties.children);
        }
    }

    private void typed(List<Element> properties) throws IOException {
        out.beginArray();
        for (Element property : properties) {
            out.beginObject();
            if (property.name().equals("property")) {
                out.name("name").value(property.text("name"));
            }
            if (property.has("propertytype")) {
                out.name("propertytype").value(property.text("propertytype"));
            }
            out.name("type").value(property.propertyType()).name("value");
            valueOf(property);
            out.endObject();
        }
        out.endArray();
    }

    private void members(List<Element> members) throws IOException {
        out.beginObject();
        for (Element member : members) {
            out.name(member.text("name"));
            valueOf(member);
        }
        out.endObject();
    }

    private void valueOf(Element property) throws IOException {
        String value = layout.valuesOf(property).getOrDefault("value", "");
        String type = property.propertyType();
        if (type.equals("class")) {
            members(property.properties());
        } else if (type.equals("list")) {
            typed(property.children("item"));
        } else if (type.equals("bool")) {
            out.value(value.matches("true|1"));
        } else if (JsonKeys.NUMERIC_TYPES.contains(type)) {
            numberOrText(value.isEmpty() ? "0" : value);
        } else {
            out.value(value);
        }
    }
}
