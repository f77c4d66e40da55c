package dev.spriteatlas.pack.migrate;

import dev.spriteatlas.support.diagnostics.FormatException;
import java.util.ArrayList;
import java.util.List;
import java.util.regex.Matcher;
import java.util.regex.Pattern;

/**
 * Reads an object of values and lists in libGDX's minimal JSON. Quotes are optional, a line's end may stand for a comma, and there are
 * comments. Gson's lenient mode needs the commas.
 */
final class MinimalJson {
    private static final Pattern BLANK = Pattern.compile("(?s)\\s++|//[^\r\n]*+|/\\*.*?\\*/");
    private static final Pattern QUOTED = Pattern.compile("\"(?:[^\"\\\\]++|\\\\.)*+\"");
    private static final Pattern BARE_KEY = Pattern.compile("(?:[^\"{}\\[\\],:/\r\n]++|/(?![/*]))++");
    private static final Pattern BARE_VALUE = Pattern.compile("(?![\"{\\[:])(?:[^}\\],/\r\n]++|/(?![/*]))++");

    private final String text;
    private int at;

    /** A value that is no list has one item. */
    record Field(String key, List<String> items, int line) {}

    private MinimalJson(String text) {
        this.text = text;
    }

    /** A text with nothing but comments has no fields. */
    static List<Field> read(String text) throws FormatException {
        MinimalJson json = new MinimalJson(text);
        List<Field> fields = json.hasMore() ? json.object() : List.of();
        if (json.hasMore()) {
            throw json.expected("the end of the file");
        }
        return fields;
    }

    private List<Field> object() throws FormatException {
        require('{');
        List<Field> fields = new ArrayList<>();
        while (!skip('}')) {
            int line = line();
            String key = word(BARE_KEY, "a name or }");
            require(':');
            fields.add(new Field(key, skip('[') ? list() : List.of(word(BARE_VALUE, "a value")), line));
            skip(',');
        }
        return fields;
    }

    private List<String> list() throws FormatException {
        List<String> items = new ArrayList<>();
        while (!skip(']')) {
            items.add(word(BARE_VALUE, "a value or ]"));
            skip(',');
        }
        return items;
    }

    /** Escapes stay as they are, since no value that has a counterpart needs one. */
    private String word(Pattern bare, String expected) throws FormatException {
        if (!hasMore()) {
            throw expected(expected);
        }
        int start = at;
        if (advance(QUOTED)) {
            return text.substring(start + 1, at - 1);
        }
        if (advance(bare)) {
            return text.substring(start, at).strip();
        }
        throw expected(expected);
    }

    private void require(char sign) throws FormatException {
        if (!skip(sign)) {
            throw expected(String.valueOf(sign));
        }
    }

    private boolean skip(char sign) {
        boolean found = hasMore() && text.charAt(at) == sign;
        at += found ? 1 : 0;
        return found;
    }

    /** Moves past spaces and comments. */
    private boolean hasMore() {
        boolean moved = true;
        while (moved) {
            moved = advance(BLANK);
        }
        return at < text.length();
    }

    private boolean advance(Pattern pattern) {
        Matcher matcher = pattern.matcher(text).region(at, text.length());
        boolean found = matcher.lookingAt();
        at = found ? matcher.end() : at;
        return found;
    }

    private int line() {
        return (int) (text.substring(0, at) + ".").lines().count();
    }

    private FormatException expected(String what) {
        String found = at < text.length() ? "has " + Character.toString(text.codePointAt(at)) : "ends";
        return FormatException.atLine(line(), found + " where " + what + " is expected");
    }
}
