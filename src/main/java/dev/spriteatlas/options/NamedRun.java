package dev.spriteatlas.options;

import dev.spriteatlas.support.diagnostics.FormatException;
import dev.spriteatlas.support.names.Names;
import java.util.ArrayList;
import java.util.HashSet;
import java.util.List;
import java.util.Locale;
import java.util.Set;
import java.util.regex.Matcher;
import java.util.regex.Pattern;

/** An animation that {@code animations} makes of a file's cells or frames, such as {@code hit:7+9+7}. */
public record NamedRun(String name, List<NamedRun.Term> terms) {
    private static final String EXPECTED =
            "name:cells with commas between them, as in walk:0-3, hit:7+9+7, idle:row1, down:column0";

    /** What stands between two plus signs. */
    public sealed interface Term {}

    /** With both ends. It runs backwards if the first is the larger. */
    public record Range(int first, int last) implements Term {}

    public record Row(int index) implements Term {}

    public record Column(int index) implements Term {}

    static List<NamedRun> parseAll(String text) throws FormatException {
        List<NamedRun> runs = new ArrayList<>();
        Set<String> names = new HashSet<>();
        for (String item : Values.listOrNone(Names.normalize(text))) {
            int colon = item.lastIndexOf(':');
            String name = item.substring(0, Math.max(0, colon)).strip();
            if (name.isEmpty()) {
                throw Values.unexpected(item, EXPECTED);
            }
            if (!names.add(name)) {
                throw new FormatException(
                        "names \"" + name + "\" twice; join its parts with +, as in " + name + ":0-3+7");
            }
            List<Term> terms = new ArrayList<>();
            for (String term : item.substring(colon + 1).split("\\+", -1)) {
                terms.add(term(term.strip().toLowerCase(Locale.ROOT), item));
            }
            runs.add(new NamedRun(name, terms));
        }
        return runs;
    }

    private static Term term(String text, String item) throws FormatException {
        Matcher line = Pattern.compile("(row|column)\\s*(\\d{1,9})").matcher(text);
        if (line.matches()) {
            int index = Integer.parseInt(line.group(2));
            return line.group(1).equals("row") ? new Row(index) : new Column(index);
        }
        // Word processors turn a hyphen into a dash.
        Matcher range =
                Pattern.compile("(\\d{1,9})(?:\\s*[-\u2013]\\s*(\\d{1,9}))?").matcher(text);
        if (!range.matches()) {
            throw Values.unexpected(item, EXPECTED);
        }
        int first = Integer.parseInt(range.group(1));
        return new Range(first, range.group(2) == null ? first : Integer.parseInt(range.group(2)));
    }
}
