package dev.spriteatlas.format.ldtk;

import com.google.gson.JsonParser;
import com.google.gson.JsonPrimitive;
import com.google.gson.stream.JsonReader;
import com.google.gson.stream.JsonToken;
import dev.spriteatlas.support.diagnostics.FormatException;
import java.io.IOException;
import java.io.StringReader;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.HashSet;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.TreeSet;
import java.util.regex.Matcher;
import java.util.regex.Pattern;

/** What an LDtk project, or a level in a file of its own, refers to. All paths start at the project's folder. */
public final class LdtkFile {
    private static final Pattern LINE = Pattern.compile(" at line (\\d+) ");
    private static final Pattern IMAGE_PATH =
            Pattern.compile("(\"(?:relPath|__tilesetRelPath|bgRelPath)\"\\s*+:\\s*+)(\"(?:[^\"\\\\]++|\\\\.)*+\")");

    private static final Pattern STRING = Pattern.compile("\"(?:[^\"\\\\]++|\\\\.)*+\"");

    /** A path, and where it is written. */
    public record Reference(String path, int line) {}

    private final Map<String, Reference> tilesets = new LinkedHashMap<>();
    private final Set<String> shownTilesets = new HashSet<>();
    private final List<Reference> backgrounds = new ArrayList<>();
    private final List<Reference> levels = new ArrayList<>();
    private final Set<String> images = new TreeSet<>();
    private final Set<String> fieldValues = new TreeSet<>();

    public LdtkFile(String text) throws FormatException {
        JsonReader json = new JsonReader(new StringReader(text));
        try {
            readObject(json, "", false);
        } catch (IOException | IllegalStateException e) {
            throw FormatException.atLine(lineOf(json), "it is not valid JSON");
        }
    }

    /** LDtk can save a project as {@code .json} too. */
    public static boolean startsAProject(String start) {
        return Pattern.compile("\\s*\\{\\s*\"__header__\"\\s*:\\s*\\{\\s*\"fileType\"\\s*:\\s*\"LDtk Project")
                .matcher(start)
                .lookingAt();
    }

    /** The image of each tileset that has one, by the tileset's id. */
    public Map<String, Reference> tilesets() {
        return tilesets;
    }

    /** The ids of the tilesets from which the levels in this file have a tile. */
    public Set<String> shownTilesets() {
        return shownTilesets;
    }

    public List<Reference> backgrounds() {
        return backgrounds;
    }

    /** Those in files of their own. */
    public List<Reference> levels() {
        return levels;
    }

    /** The path of every image. */
    public Set<String> images() {
        return images;
    }

    /** Every text that a custom field holds, such as the path of a file. */
    public Set<String> fieldValues() {
        return fieldValues;
    }

    /** The text of a file that was read, with some strings replaced. LDtk writes a field's value in several places. */
    public static String withValues(String text, Map<String, String> newValues) {
        return newValues.isEmpty()
                ? text
                : STRING.matcher(text).replaceAll(found -> {
                    String value =
                            newValues.get(JsonParser.parseString(found.group()).getAsString());
                    return Matcher.quoteReplacement(
                            value == null ? found.group() : new JsonPrimitive(value).toString());
                });
    }

    /** The text of a file that was read, with other paths for some of its images. All else stays as it is. */
    public static String withImages(String text, Map<String, String> newPaths) {
        return IMAGE_PATH.matcher(text).replaceAll(found -> {
            String path = newPaths.get(JsonParser.parseString(found.group(2)).getAsString());
            return Matcher.quoteReplacement(path == null ? found.group() : found.group(1) + new JsonPrimitive(path));
        });
    }

    /** As a stream, since a project may hold millions of tiles. The object is the value of a key, or an item of that value. */
    private void readObject(JsonReader json, String key, boolean inDefinitions) throws IOException {
        Map<String, Reference> paths = new HashMap<>();
        Map<String, String> ids = new HashMap<>();
        boolean hasTiles = false;
        json.beginObject();
        while (json.hasNext()) {
            String name = json.nextName();
            JsonToken token = json.peek();
            if (token == JsonToken.STRING && (name.endsWith("RelPath") || name.equals("relPath"))) {
                int line = lineOf(json);
                paths.put(name, new Reference(json.nextString(), line));
            } else if (token == JsonToken.NUMBER && (name.endsWith("Uid") || name.equals("uid"))) {
                ids.put(name, json.nextString());
            } else {
                boolean hasItems = readValue(json, name, inDefinitions || name.equals("defs"));
                hasTiles |= hasItems && (name.equals("gridTiles") || name.equals("autoLayerTiles"));
            }
        }
        json.endObject();
        paths.forEach((name, path) -> addPath(key, name, path, ids.getOrDefault("uid", "")));
        // The first is that of a layer, and the second that of the tile of an entity or a field.
        String shown = ids.get(hasTiles ? "__tilesetDefUid" : "tilesetUid");
        if (shown != null && !inDefinitions) {
            shownTilesets.add(shown);
        }
    }

    private void addPath(String owner, String name, Reference path, String id) {
        if (name.equals("externalRelPath") && owner.equals("levels")) {
            levels.add(path);
        } else if (name.equals("relPath") && owner.equals("tilesets")) {
            tilesets.put(id, path);
            images.add(path.path());
        } else if (name.equals("bgRelPath")) {
            backgrounds.add(path);
            images.add(path.path());
        } else if (name.equals("__tilesetRelPath")) {
            images.add(path.path());
        }
    }

    /** Returns whether it is an array with any item. */
    private boolean readValue(JsonReader json, String key, boolean inDefinitions) throws IOException {
        boolean hasItems = false;
        switch (json.peek()) {
            case BEGIN_OBJECT -> readObject(json, key, inDefinitions);
            case BEGIN_ARRAY -> {
                json.beginArray();
                hasItems = json.hasNext();
                while (json.hasNext()) {
                    readValue(json, key, inDefinitions);
                }
                json.endArray();
            }
            case STRING -> {
                String value = json.nextString();
                if (key.equals("__value")) {
                    fieldValues.add(value);
                }
            }
            default -> json.skipValue();
        }
        return hasItems;
    }

    /** Gson gives its position only as text. */
    private static int lineOf(JsonReader json) {
        Matcher line = LINE.matcher(json.toString());
        return line.find() ? Integer.parseInt(line.group(1)) : 1;
    }
}
