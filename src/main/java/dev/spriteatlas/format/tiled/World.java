package dev.spriteatlas.format.tiled;

import com.google.gson.GsonBuilder;
import com.google.gson.JsonArray;
import com.google.gson.JsonElement;
import com.google.gson.JsonObject;
import com.google.gson.JsonParseException;
import com.google.gson.JsonParser;
import com.google.gson.JsonPrimitive;
import dev.spriteatlas.support.diagnostics.FormatException;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import java.util.regex.PatternSyntaxException;

/** A {@code .world} of Tiled, which places maps by their names, or by patterns for the names in its folder. It can be changed. */
public final class World {
    private final String text;
    private final JsonObject root;
    private final List<Listed> maps = new ArrayList<>();
    private final List<Rule> patterns = new ArrayList<>();

    /** An entry of {@code maps}. */
    public final class Listed {
        private final JsonObject json;

        private Listed(JsonObject json) {
            this.json = json;
        }

        public String fileName() {
            return text(json, "fileName");
        }

        public int line() {
            return lineOf("fileName", maps.indexOf(this));
        }

        public void rename(String fileName) {
            json.addProperty("fileName", fileName);
        }
    }

    /** An entry of {@code patterns}. */
    public final class Rule {
        private final JsonObject json;
        private final Optional<Pattern> regexp;

        private Rule(JsonObject json) {
            this.json = json;
            this.regexp = compiled(text(json, "regexp"))
                    .filter(pattern -> pattern.matcher("").groupCount() == 2);
        }

        public int line() {
            return lineOf("regexp", patterns.indexOf(this));
        }

        /** As in Tiled, a pattern needs two groups, and may match a part of the name. */
        public boolean matches(String fileName) {
            return regexp.isPresent() && regexp.get().matcher(fileName).find();
        }

        /** Takes the pattern out, and lists its maps in their places. Each key is a name that it matches, and its value the name to list. */
        public void replaceBy(Map<String, String> fileNames) {
            root.getAsJsonArray("patterns").remove(json);
            if (!(root.get("maps") instanceof JsonArray)) {
                root.add("maps", new JsonArray());
            }
            fileNames.forEach((matched, listed) -> root.getAsJsonArray("maps").add(entry(matched, listed)));
        }

        private JsonObject entry(String matched, String listed) {
            var groups =
                    regexp.orElseThrow().matcher(matched).results().findFirst().orElseThrow();
            long stepX = whole(text(json, "multiplierX"), 1);
            long stepY = whole(text(json, "multiplierY"), 1);
            JsonObject map = new JsonObject();
            map.addProperty("fileName", listed);
            map.addProperty("x", whole(String.valueOf(groups.group(1)), 0) * stepX + whole(text(json, "offsetX"), 0));
            map.addProperty("y", whole(String.valueOf(groups.group(2)), 0) * stepY + whole(text(json, "offsetY"), 0));
            map.addProperty("width", whole(text(json, "mapWidth"), Math.abs(stepX)));
            map.addProperty("height", whole(text(json, "mapHeight"), Math.abs(stepY)));
            return map;
        }
    }

    public World(String text) throws FormatException {
        this.text = text;
        try {
            this.root = JsonParser.parseString(text).getAsJsonObject();
        } catch (JsonParseException | IllegalStateException e) {
            Matcher line = Pattern.compile(" at line (\\d+) ").matcher(String.valueOf(e.getMessage()));
            throw FormatException.atLine(line.find() ? Integer.parseInt(line.group(1)) : 1, "it is not valid JSON");
        }
        objects("maps").forEach(json -> maps.add(new Listed(json)));
        objects("patterns").forEach(json -> patterns.add(new Rule(json)));
    }

    /** Other programs use the extension too. */
    public static boolean isOne(String text) {
        return Pattern.compile("\"(fileName|regexp)\"\\s*:").matcher(text).find();
    }

    public List<Listed> maps() {
        return maps;
    }

    public List<Rule> patterns() {
        return patterns;
    }

    /** The text that was read, if nothing was changed. */
    public String toText() {
        return root.equals(JsonParser.parseString(text))
                ? text
                : new GsonBuilder()
                                .setPrettyPrinting()
                                .disableHtmlEscaping()
                                .create()
                                .toJson(root) + "\n";
    }

    private List<JsonObject> objects(String key) {
        return root.get(key) instanceof JsonArray array
                ? array.asList().stream()
                        .filter(JsonElement::isJsonObject)
                        .map(JsonElement::getAsJsonObject)
                        .toList()
                : List.of();
    }

    /** Gson's tree knows no lines. */
    private int lineOf(String key, int occurrence) {
        return Pattern.compile("\"" + key + "\"\\s*:")
                .matcher(text)
                .results()
                .skip(occurrence)
                .findFirst()
                .map(found -> (int) text.substring(0, found.end()).lines().count())
                .orElse(1);
    }

    private static String text(JsonObject json, String key) {
        return json.get(key) instanceof JsonPrimitive value ? value.getAsString() : "";
    }

    private static long whole(String text, long absent) {
        return text.matches("[-+]?\\d{1,9}") ? Long.parseLong(text) : absent;
    }

    private static Optional<Pattern> compiled(String regexp) {
        try {
            return Optional.of(Pattern.compile(regexp));
        } catch (PatternSyntaxException matchesNothing) {
            return Optional.empty();
        }
    }
}
