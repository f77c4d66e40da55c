package dev.spriteatlas.format.source.font;

import com.google.gson.Strictness;
import com.google.gson.stream.JsonReader;
import com.google.gson.stream.JsonToken;
import dev.spriteatlas.support.diagnostics.FormatException;
import dev.spriteatlas.support.files.Texts;
import dev.spriteatlas.support.names.Names;
import java.io.IOException;
import java.io.StringReader;
import java.util.Objects;
import java.util.Properties;
import java.util.regex.MatchResult;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import java.util.stream.Collectors;

/** Finds the text that a file of translations puts on the screen. Keys, comments and the texts to be translated never get there. */
public final class Translations {
    /** A doubled backslash is no escape. Each other form has a group for its digits, of which the last is decimal. */
    private static final Pattern ESCAPE = Pattern.compile(String.join(
            "|",
            "\\\\\\\\",
            "\\\\u(\\p{XDigit}{4})",
            "\\\\u\\{(\\p{XDigit}{1,6})}",
            "\\\\U00(\\p{XDigit}{6})",
            "&#[xX]0*(\\p{XDigit}{1,6});",
            "&#0*(\\d{1,7});"));

    private static final Pattern PO_LINE = Pattern.compile("(msg[a-z_]+)?(?:\\[\\d+])?\\s*\"(.*)\"", Pattern.DOTALL);

    private Translations() {}

    /** The file's extension says what it is. Any unknown one is plain text. */
    public static String shownText(String path, byte[] file) throws FormatException {
        String text = Texts.decode(file);
        return switch (Names.extension(path)) {
            case "properties" -> ofProperties(text);
            case "po", "pot" -> ofGettext(text);
            case "json", "arb" -> ofJson(text);
            default -> unescaped(text);
        };
    }

    private static String ofProperties(String text) throws FormatException {
        Properties properties = new Properties();
        try {
            properties.load(new StringReader(text));
        } catch (IOException | IllegalArgumentException e) {
            throw new FormatException("has a \\u that four hex digits do not follow", e);
        }
        return properties.values().stream().map(String::valueOf).collect(Collectors.joining("\n"));
    }

    /** The entry without an id is the header, which holds the names of the translators. */
    private static String ofGettext(String text) throws FormatException {
        StringBuilder shown = new StringBuilder();
        String keyword = "";
        boolean hasId = false;
        int number = 0;
        for (String untrimmed : text.lines().toList()) {
            number++;
            String line = untrimmed.strip();
            Matcher parts = PO_LINE.matcher(line);
            if (parts.matches()) {
                hasId &= !"msgid".equals(parts.group(1));
                keyword = Objects.requireNonNullElse(parts.group(1), keyword);
                hasId |= keyword.equals("msgid") && !parts.group(2).isEmpty();
                if (hasId && keyword.equals("msgstr")) {
                    shown.append(parts.group(2).replaceAll("\\\\(?:([\"\\\\])|[abfnrtv])", "$1"));
                }
            } else if (!line.isEmpty() && !line.startsWith("#")) {
                throw FormatException.atLine(
                        number,
                        "is no line of a .po file; expected a keyword such as msgstr, and text in double quotes");
            }
        }
        return shown.toString();
    }

    /** Lenient, since such files often have comments. */
    private static String ofJson(String text) throws FormatException {
        StringBuilder shown = new StringBuilder();
        JsonReader in = new JsonReader(new StringReader(text));
        in.setStrictness(Strictness.LENIENT);
        try {
            for (JsonToken next = text.isBlank() ? JsonToken.END_DOCUMENT : in.peek();
                    next != JsonToken.END_DOCUMENT;
                    next = in.peek()) {
                switch (next) {
                    case BEGIN_OBJECT -> in.beginObject();
                    case END_OBJECT -> in.endObject();
                    case BEGIN_ARRAY -> in.beginArray();
                    case END_ARRAY -> in.endArray();
                    case STRING -> shown.append(in.nextString()).append('\n');
                    default -> in.skipValue();
                }
            }
        } catch (IOException | NumberFormatException e) {
            throw new FormatException(
                    "is not valid JSON: " + String.valueOf(e.getMessage()).replaceFirst("(?s) path .*", ""), e);
        }
        return shown.toString();
    }

    /** With the escapes of Java, JavaScript, Lua, YAML and XML undone. */
    private static String unescaped(String text) {
        return ESCAPE.matcher(text).replaceAll(escape -> Matcher.quoteReplacement(meaningOf(escape)));
    }

    private static String meaningOf(MatchResult escape) {
        for (int form = 1; form <= escape.groupCount(); form++) {
            if (escape.group(form) != null) {
                int code = Integer.parseInt(escape.group(form), form == escape.groupCount() ? 10 : 16);
                return Character.isValidCodePoint(code) ? Character.toString(code) : escape.group();
            }
        }
        return "\\";
    }
}
