package dev.spriteatlas.format.source.font;

import com.google.gson.Strictness;
import com.google.gson.stream.JsonReader;
import com.google.gson.stream.JsonToken;
import dev.spriteatlas.support.diagnostics.FormatException;
import java.io.IOException;
import java.io.StringReader;
import java.util.HashMap;
import java.util.Locale;
import java.util.Map;
import java.util.StringJoiner;

/**
 * Reads the objects of a BMFont in JSON as the lines that its text form would have. An object is named by its key, or by that
 * of its list. This fits both the form of msdf-bmfont and XML that was converted.
 */
final class JsonTags {
    private static final int DEEPEST = 16;
    private static final Map<String, String> ITEMS = Map.of("pages", "page", "chars", "char", "kernings", "kerning");

    private final JsonReader in;
    private final BmFontTag.Sink sink;

    private JsonTags(String text, BmFontTag.Sink sink) {
        this.in = new JsonReader(new StringReader(text));
        this.sink = sink;
        in.setStrictness(Strictness.LENIENT);
    }

    static void readAll(String text, BmFontTag.Sink sink) throws FormatException {
        try {
            new JsonTags(text, sink).value("", 0);
        } catch (IOException | IllegalStateException | NumberFormatException e) {
            throw new FormatException(
                    "it is not valid JSON: " + String.valueOf(e.getMessage()).replaceFirst("(?s) path .*", ""), e);
        }
    }

    /** The value as the text form writes it. An object goes to the sink instead. */
    private String value(String name, int depth) throws IOException, FormatException {
        if (depth > DEEPEST) {
            throw new FormatException("its JSON is nested deeper than the limit of " + DEEPEST);
        }
        return switch (in.peek()) {
            case BEGIN_OBJECT -> {
                object(name, depth);
                yield "";
            }
            case BEGIN_ARRAY -> list(ITEMS.getOrDefault(name, name), depth);
            case BOOLEAN -> in.nextBoolean() ? "1" : "0";
            case NULL -> {
                in.nextNull();
                yield "";
            }
            default -> in.nextString();
        };
    }

    private void object(String name, int depth) throws IOException, FormatException {
        Map<String, String> values = new HashMap<>();
        in.beginObject();
        while (in.hasNext()) {
            String written = in.nextName().toLowerCase(Locale.ROOT);
            // Converters mark the attributes of XML.
            boolean isMarked = !written.isEmpty() && "-_@".indexOf(written.charAt(0)) >= 0;
            String key = isMarked ? written.substring(1) : written;
            values.put(key, value(key, depth + 1));
        }
        in.endObject();
        sink.accept(new BmFontTag(name, values, 0));
    }

    private String list(String item, int depth) throws IOException, FormatException {
        StringJoiner items = new StringJoiner(",");
        in.beginArray();
        for (int index = 0; in.hasNext(); index++) {
            if (item.equals("page") && in.peek() == JsonToken.STRING) {
                sink.accept(new BmFontTag(item, Map.of("id", String.valueOf(index), "file", in.nextString()), 0));
            } else {
                items.add(value(item, depth + 1));
            }
        }
        in.endArray();
        return items.toString();
    }
}
