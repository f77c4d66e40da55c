package dev.spriteatlas.format.tiled;

import com.google.gson.stream.JsonReader;
import com.google.gson.stream.JsonToken;
import com.google.gson.stream.JsonWriter;
import java.io.IOException;
import java.io.Reader;
import java.io.Writer;
import java.util.Map;

/** Copies Tiled's JSON, without its white space and the editor's settings. Numbers keep their digits. */
final class JsonRewriting {
    private final JsonReader in;
    private final Changes changes;
    private JsonWriter out;
    private int ordinal;

    private JsonRewriting(Reader document, Changes changes, Writer out) {
        this.in = new JsonReader(document);
        this.out = new JsonWriter(out);
        this.changes = changes;
    }

    static void copy(Reader document, Changes changes, Writer out) throws IOException {
        new JsonRewriting(document, changes, out).copyValue();
        out.write('\n');
    }

    private void copyValue() throws IOException {
        switch (in.peek()) {
            case BEGIN_OBJECT -> copyObject();
            case BEGIN_ARRAY -> {
                in.beginArray();
                out.beginArray();
                while (in.hasNext()) {
                    copyValue();
                }
                in.endArray();
                out.endArray();
            }
            case NUMBER -> out.jsonValue(in.nextString());
            case BOOLEAN -> out.value(in.nextBoolean());
            case NULL -> {
                in.nextNull();
                out.nullValue();
            }
            default -> out.value(in.nextString());
        }
    }

    private void copyObject() throws IOException {
        boolean isRoot = ordinal == 0;
        Map<String, Object> changed = changes.at(ordinal++, true);
        in.beginObject();
        out.beginObject();
        while (in.hasNext()) {
            String key = in.nextName();
            Object value = in.peek() == JsonToken.BEGIN_OBJECT || in.peek() == JsonToken.BEGIN_ARRAY
                    ? null
                    : changed.remove(key);
            if (isRoot && key.equals(TiledFile.EDITOR_SETTINGS)) {
                dropValue();
            } else if (value == null) {
                out.name(key);
                copyValue();
            } else {
                in.skipValue();
                member(key, value);
            }
        }
        for (Map.Entry<String, Object> added : changed.entrySet()) {
            member(added.getKey(), added.getValue());
        }
        in.endObject();
        out.endObject();
    }

    /** Skipping would not count the objects in the value, and changes find an object by its number. */
    private void dropValue() throws IOException {
        JsonWriter kept = out;
        out = new JsonWriter(Writer.nullWriter());
        copyValue();
        out = kept;
    }

    private void member(String key, Object value) throws IOException {
        if (value instanceof Integer number) {
            out.name(key).value(number);
        } else if (!value.equals("")) {
            out.name(key).value(value.toString());
        }
    }
}
