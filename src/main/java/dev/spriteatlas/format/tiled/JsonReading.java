package dev.spriteatlas.format.tiled;

import com.google.gson.stream.JsonReader;
import com.google.gson.stream.JsonToken;
import dev.spriteatlas.support.diagnostics.FormatException;
import java.io.IOException;
import java.io.Reader;
import java.util.HashSet;
import java.util.Set;
import java.util.StringJoiner;
import java.util.regex.Matcher;
import java.util.regex.Pattern;

/**
 * Reads Tiled's JSON. Each object becomes an element that is named by its key, or by the key of its array.
 * {@link JsonShapes} then gives those the shape of the XML form.
 */
final class JsonReading {
    private static final Pattern LINE = Pattern.compile(" at line (\\d+) ");

    private final JsonReader in;
    private int elements;

    private JsonReading(Reader document) {
        this.in = new JsonReader(document);
    }

    /** By the keys at its top. Those that were read count also if the rest is damaged, so that a broken map is named. */
    static boolean isTiled(Reader document) {
        JsonReader in = new JsonReader(document);
        Set<String> keys = new HashSet<>();
        try {
            for (in.beginObject(); in.hasNext(); ) {
                String key = in.nextName();
                keys.add(key);
                if (key.equals("type") && in.peek() == JsonToken.STRING) {
                    keys.add("type " + in.nextString());
                } else {
                    in.skipValue();
                }
            }
        } catch (IOException | IllegalStateException damaged) {
            return keys.contains("tiledversion") || keys.containsAll(Set.of("infinite", "layers"));
        }
        return keys.containsAll(Set.of("layers", "tilesets", "tilewidth"))
                || keys.containsAll(Set.of("tilewidth", "tileheight", "tilecount"))
                || keys.containsAll(Set.of("type tileset", "tilewidth"))
                || keys.containsAll(Set.of("type template", "object"));
    }

    static Element read(Reader document) throws FormatException {
        return new JsonShapes().root(readAsItIs(document));
    }

    static Element readAsItIs(Reader document) throws FormatException {
        JsonReading reading = new JsonReading(document);
        try {
            Element root = reading.object("file", 1);
            if (reading.in.peek() != JsonToken.END_DOCUMENT) {
                throw FormatException.atLine(reading.line(), "it goes on after its last brace");
            }
            return root;
        } catch (IOException | IllegalStateException e) {
            throw FormatException.atLine(
                    reading.line(),
                    "it is not valid JSON: "
                            + LINE.split(String.valueOf(e.getMessage()), 2)[0].replaceFirst(
                                    "^Use JsonReader.*", "something is out of place"));
        }
    }

    /** Gson gives its position only as text. */
    private int line() {
        Matcher line = LINE.matcher(in.toString());
        return line.find() ? Integer.parseInt(line.group(1)) : 1;
    }

    private Element object(String name, int depth) throws IOException, FormatException {
        in.beginObject();
        Element object = new Element(name, line());
        TiledFile.checkBounds(++elements, depth, object.line());
        while (in.hasNext()) {
            String key = in.nextName();
            if (key.equals("data") && name.matches("layers|chunks") && in.peek() == JsonToken.BEGIN_ARRAY) {
                object.tiles = tiles(object.line());
            } else {
                member(object, key, depth);
            }
        }
        in.endObject();
        return object;
    }

    /** The plain values of an array are joined with commas, as in XML. */
    private void member(Element object, String key, int depth) throws IOException, FormatException {
        JsonToken kind = in.peek();
        if (kind == JsonToken.BEGIN_OBJECT) {
            object.children.add(object(key, depth + 1));
        } else if (kind == JsonToken.BEGIN_ARRAY) {
            TiledFile.checkBounds(elements, depth, object.line());
            object.arrays.add(key);
            StringJoiner plain = new StringJoiner(",");
            for (in.beginArray(); in.hasNext(); ) {
                if (in.peek() == JsonToken.STRING || in.peek() == JsonToken.NUMBER) {
                    plain.add(in.nextString());
                } else {
                    member(object, key, depth + 1);
                }
            }
            in.endArray();
            object.set(key, plain);
        } else if (kind == JsonToken.NULL) {
            in.nextNull();
        } else {
            object.values.put(key, kind == JsonToken.BOOLEAN ? String.valueOf(in.nextBoolean()) : in.nextString());
            if (kind != JsonToken.STRING) {
                object.literals.add(key);
            }
        }
    }

    private TileRuns tiles(int line) throws IOException, FormatException {
        TileRuns.Builder tiles = new TileRuns.Builder();
        for (in.beginArray(); in.hasNext(); ) {
            tiles.add(TileRuns.parseGid(in.nextString(), line));
        }
        in.endArray();
        return tiles.build();
    }
}
