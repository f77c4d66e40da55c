package dev.spriteatlas.options;

import dev.spriteatlas.support.diagnostics.FormatException;
import java.util.ArrayList;
import java.util.List;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import java.util.stream.IntStream;

/** Code points in the order in which they were typed, with any repeats. */
public record Characters(List<Integer> codePoints) {
    public static final int MOST = 65_536;

    /** Quoted text ends at the first quote before a comma or the end, so the text may hold quotes and commas. */
    private static final Pattern ITEM =
            Pattern.compile("\\G[\\s,]*(?:[\"\u201C\u201E](.+?)[\"\u201D\u201C](?=\\s*(?:,|\\n|$))|([^,\\n]+))");

    private static final Pattern RANGE = Pattern.compile(
            "(?i)(?:U\\+|0x)(\\p{XDigit}{1,6})(?:\\s*(?:[-\u2013]|\\.\\.)\\s*(?:U\\+|0x)?(\\p{XDigit}{1,6}))?");

    static Characters parse(String text) throws FormatException {
        List<Integer> all = new ArrayList<>();
        for (Matcher item = ITEM.matcher(Values.isNone(text) ? "" : text); item.find(); ) {
            all.addAll((item.group(1) != null
                            ? item.group(1).codePoints()
                            : named(item.group(2).strip()))
                    .boxed()
                    .toList());
            if (all.size() > MOST) {
                throw new FormatException("has more than the limit of " + MOST + " characters");
            }
        }
        return new Characters(all);
    }

    /** A character by itself, or written as {@code U+2764}. An emoji that is typed often brings a variation selector along. */
    public static int one(String text) throws FormatException {
        List<Integer> typed = RANGE.matcher(text).matches()
                ? named(text).boxed().toList()
                : text.codePoints().filter(Characters::isDrawn).boxed().toList();
        if (typed.size() != 1 || !isDrawn(typed.get(0))) {
            throw new FormatException(
                    "has \"" + text + "\" after its dot; expected one character, or its code as in U+2764");
        }
        return typed.get(0);
    }

    /** For a message, as in "A (U+0041)". */
    public static String shown(int codePoint) {
        return Character.toString(codePoint) + " (U+" + String.format("%04X", codePoint) + ")";
    }

    /** Latin-1, and the quotes, dashes, ellipsis and euro sign that word processors put into Western text. */
    public static List<Integer> usual() {
        return IntStream.concat(latin1(), "\u2018\u2019\u201C\u201D\u2013\u2014\u2026\u20AC".codePoints())
                .boxed()
                .toList();
    }

    private static IntStream latin1() {
        return IntStream.concat(IntStream.rangeClosed(' ', '~'), IntStream.rangeClosed(0xA0, 0xFF));
    }

    private static IntStream named(String item) throws FormatException {
        if (item.isEmpty() || item.equalsIgnoreCase("ascii")) {
            return item.isEmpty() ? IntStream.empty() : IntStream.rangeClosed(' ', '~');
        }
        if (item.matches("(?i)latin-?1")) {
            return latin1();
        }
        Matcher range = RANGE.matcher(item);
        int first = range.matches() ? Integer.parseInt(range.group(1), 16) : -1;
        int last = first < 0 || range.group(2) == null ? first : Integer.parseInt(range.group(2), 16);
        if (first < 0 || last < first || last > Character.MAX_CODE_POINT) {
            throw new FormatException(
                    "has \"" + item
                            + "\"; expected ascii, latin1, a range such as U+0400-04FF, or text in double quotes, with commas between them");
        }
        return IntStream.rangeClosed(first, last);
    }

    /** False for line breaks, tabs, joiners and the like, for which no font has a picture. */
    public static boolean isDrawn(int codePoint) {
        return switch (Character.getType(codePoint)) {
            case Character.CONTROL,
                    Character.FORMAT,
                    Character.SURROGATE,
                    Character.LINE_SEPARATOR,
                    Character.PARAGRAPH_SEPARATOR -> false;
            default -> codePoint < 0xFE00 || codePoint > 0xFE0F;
        };
    }
}
