package dev.spriteatlas.format.source.sheet;

import com.google.gson.Strictness;
import com.google.gson.stream.JsonReader;
import com.google.gson.stream.JsonToken;
import dev.spriteatlas.graphics.geometry.Box;
import dev.spriteatlas.graphics.geometry.Pivot;
import dev.spriteatlas.support.diagnostics.FormatException;
import java.io.IOException;
import java.io.StringReader;
import java.math.BigDecimal;
import java.util.ArrayList;
import java.util.List;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import org.jspecify.annotations.Nullable;

/** A value of a JSON file or a property list. It knows its line, which Gson's own tree does not. A missing one is empty, and has its parent's line. */
final class Node {
    private static final Pattern LINE = Pattern.compile(" at line (\\d+) ");

    final String key;
    final int line;

    /** An object's members, in their order and with any repeated key, or an array's items. */
    final List<Node> children = new ArrayList<>();

    private @Nullable String text;
    private boolean present = true;

    Node(String key, int line) {
        this.key = key;
        this.line = line;
    }

    /** Leniently, since people edit these files and leave comments in them. */
    static Node parseJson(String document) throws FormatException {
        JsonReader reader = new JsonReader(new StringReader(document));
        reader.setStrictness(Strictness.LENIENT);
        try {
            return read(reader, "the document", 1);
        } catch (IOException | IllegalStateException e) {
            String message = String.valueOf(e.getMessage());
            throw FormatException.atLine(lineOf(reader), "it is not valid JSON: " + LINE.split(message, 2)[0]);
        }
    }

    private static Node read(JsonReader reader, String key, int parentLine) throws IOException {
        JsonToken token = reader.peek();
        boolean container = token == JsonToken.BEGIN_OBJECT || token == JsonToken.BEGIN_ARRAY;
        Node value = new Node(key, container ? lineOf(reader) : parentLine);
        switch (token) {
            case BEGIN_OBJECT -> {
                reader.beginObject();
                while (reader.hasNext()) {
                    value.add(read(reader, reader.nextName(), value.line));
                }
                reader.endObject();
            }
            case BEGIN_ARRAY -> {
                reader.beginArray();
                while (reader.hasNext()) {
                    value.add(read(reader, "", value.line));
                }
                reader.endArray();
            }
            case BOOLEAN -> value.text = String.valueOf(reader.nextBoolean());
            case NULL -> {
                reader.nextNull();
                value.present = false;
            }
            default -> value.text = reader.nextString();
        }
        return value;
    }

    void setText(String value) {
        text = value;
    }

    /** The numbers of an array, or of an array of arrays, in their order. */
    List<Integer> wholeNumbers() throws FormatException {
        List<Integer> numbers = new ArrayList<>();
        for (Node child : children) {
            numbers.addAll(child.children.isEmpty() ? List.of(child.whole()) : child.wholeNumbers());
        }
        return numbers;
    }

    void add(Node child) {
        if (child.present) {
            children.add(child);
        }
    }

    /** Gson gives its position only as text. */
    private static int lineOf(JsonReader reader) {
        Matcher line = LINE.matcher(reader.toString());
        return line.find() ? Integer.parseInt(line.group(1)) : 1;
    }

    Node get(String member) {
        for (Node child : children) {
            if (child.key.equals(member)) {
                return child;
            }
        }
        Node missing = new Node(member, line);
        missing.present = false;
        return missing;
    }

    boolean isPresent() {
        return present;
    }

    boolean isTrue() {
        return "true".equalsIgnoreCase(text);
    }

    /** Empty if it is missing or no text. */
    String text() {
        return text == null ? "" : text;
    }

    BigDecimal decimal() throws FormatException {
        return Regions.decimal(requiredText(), key, line);
    }

    int whole() throws FormatException {
        return Regions.whole(requiredText(), key, line);
    }

    private String requiredText() throws FormatException {
        if (text == null) {
            throw FormatException.atLine(line, "\"" + key + "\" is " + (present ? "no number" : "missing"));
        }
        return text;
    }

    /** From {@code x}, {@code y}, {@code w} and {@code h}. */
    Box box() throws FormatException {
        if (!present) {
            throw FormatException.atLine(line, "\"" + key + "\" is missing");
        }
        return new Box(get("x").whole(), get("y").whole(), get("w").whole(), get("h").whole());
    }

    /** From {@code x} and {@code y}. */
    Pivot point() throws FormatException {
        return new Pivot(get("x").decimal(), get("y").decimal());
    }
}
