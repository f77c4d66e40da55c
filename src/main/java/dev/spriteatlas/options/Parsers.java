package dev.spriteatlas.options;

import dev.spriteatlas.graphics.atlas.Filter;
import dev.spriteatlas.graphics.geometry.Borders;
import dev.spriteatlas.graphics.geometry.Box;
import dev.spriteatlas.graphics.geometry.Scale;
import dev.spriteatlas.graphics.geometry.Size;
import dev.spriteatlas.options.ValueType.Kind;
import dev.spriteatlas.support.diagnostics.FormatException;
import dev.spriteatlas.support.diagnostics.Limits;
import dev.spriteatlas.support.diagnostics.Message;
import dev.spriteatlas.support.files.PathFilter;
import dev.spriteatlas.support.files.PathNames;
import dev.spriteatlas.support.names.JavaNames;
import dev.spriteatlas.support.names.Names;
import java.util.ArrayList;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Locale;
import java.util.Optional;
import java.util.Set;
import java.util.TreeSet;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import java.util.stream.IntStream;
import java.util.stream.Stream;

/** The kinds of value that many options share. */
public final class Parsers {
    static final Parser<Boolean> FLAG = typed(ValueType.of(Kind.FLAG), Values::bool);
    static final Parser<String> TEXT = text -> text;
    static final Parser<String> PATH = typed(ValueType.of(Kind.PATH), TEXT);

    /** One to a line. */
    static final Parser<List<String>> PATHS =
            typed(PATH.type().list(), text -> text.lines().map(String::strip).toList());

    /** Lower-case words, such as the ids of a registry. */
    static final Parser<List<String>> WORDS = list(text -> Values.listOrNone(text.toLowerCase(Locale.ROOT)));

    /** Ant patterns, one to a line, so that a pattern may hold a comma. */
    static final Parser<List<String>> PATTERNS = list(text -> {
        List<String> patterns = text.lines().toList();
        for (String pattern : patterns) {
            PathFilter.check(pattern);
        }
        return patterns;
    });

    private Parsers() {}

    private record Typed<T>(ValueType type, Parser<T> parser) implements Parser<T> {
        @Override
        public T parse(String text) throws FormatException {
            return parser.parse(text);
        }
    }

    private static <T> Parser<T> typed(ValueType type, Parser<T> parser) {
        return new Typed<>(type, parser);
    }

    /** For a parser that takes its items one to a line, as well as with commas. */
    static <T> Parser<T> list(Parser<T> parser) {
        return typed(parser.type().list(), parser);
    }

    private static <E extends Enum<E>> ValueType oneOf(Class<E> type) {
        return ValueType.oneOf(Stream.of(type.getEnumConstants()).map(Names::of).toList());
    }

    static Filter filter(String text) throws FormatException {
        List<String> names = Stream.of(Filter.Sampling.values())
                .map(Filter.Sampling::inLibGdx)
                .toList();
        return Filter.parse(text)
                .orElseThrow(() -> Values.unexpected(
                        text,
                        "nearest, linear, mipmap, or a pair such as MipMapLinearNearest/Nearest of libGDX's names "
                                + String.join(", ", names)));
    }

    static Parser<Integer> integer(int least, int most) {
        return typed(ValueType.of(Kind.WHOLE_NUMBER), text -> Values.integer(text, least, most));
    }

    static <E extends Enum<E>> Parser<E> choice(Class<E> type) {
        return typed(oneOf(type), text -> Values.choice(type, text));
    }

    static <E extends Enum<E>> Parser<Set<E>> choices(Class<E> type) {
        return typed(oneOf(type).list(), text -> Values.choices(type, text));
    }

    /** Empty for no text. */
    static <T> Parser<Optional<T>> optional(Parser<T> parser) {
        return typed(parser.type(), text -> text.isEmpty() ? Optional.empty() : Optional.of(parser.parse(text)));
    }

    /** Empty for no text, and for {@code none}, with which a folder takes back what it inherits. */
    static <T> Parser<Optional<T>> orNone(Parser<T> parser) {
        return typed(parser.type(), text -> Values.isNone(text) ? Optional.empty() : Optional.of(parser.parse(text)));
    }

    static Parser<String> javaName(String expected) {
        return text -> {
            if (!JavaNames.isQualifiedName(text)) {
                throw Values.unexpected(text, expected);
            }
            return text;
        };
    }

    /** It becomes file names, so it must be one on every system, and stay below the output directory. */
    static String atlasName(String text) throws FormatException {
        String name = Names.normalize(text);
        if (!PathNames.isPortable(name)) {
            throw Values.unexpected(
                    name,
                    "a relative path with / and without an extension, such as gfx/ui, and none of \\ : * ? \" < > |");
        }
        return name;
    }

    /** Two numbers with an x between them. One number stands for both. */
    static Size size(String text) throws FormatException {
        return pair(text, 1, "two numbers from 1 to " + Limits.SIDE + ", such as 16x16, or none");
    }

    /** The pixels across and down. */
    static Size gap(String text) throws FormatException {
        return pair(text, 0, "a number from 0 to " + Limits.SIDE + ", or one for across and one for down, such as 1x3");
    }

    private static Size pair(String text, int least, String expected) throws FormatException {
        Matcher pair =
                Pattern.compile("(\\d{1,5})(?:\\s*[xX\u00D7*]\\s*(\\d{1,5}))?").matcher(text);
        int width = pair.matches() ? Integer.parseInt(pair.group(1)) : -1;
        int height = width < 0 || pair.group(2) == null ? width : Integer.parseInt(pair.group(2));
        if (Math.min(width, height) < least || Math.max(width, height) > Limits.SIDE) {
            throw Values.unexpected(text, expected);
        }
        return new Size(width, height);
    }

    /** One number could mean a row or a square, so both are needed. */
    static Size columnsAndRows(String text) throws FormatException {
        if (text.chars().allMatch(Character::isDigit)) {
            throw Values.unexpected(text, "columns and rows, such as " + text + "x1 for a strip");
        }
        return size(text);
    }

    /** As 0xRRGGBB. */
    static int colour(String text) throws FormatException {
        Matcher hex = Pattern.compile("(?:#|0[xX])?(\\p{XDigit}{6})").matcher(text);
        if (!hex.matches()) {
            throw Values.unexpected(text, "six hex digits, such as ff00ff, or none");
        }
        return Integer.parseInt(hex.group(1), 16);
    }

    /** 0 for an animation that loops. */
    static int passes(String text) throws FormatException {
        if (List.of("forever", "for ever", "none", "").contains(text.toLowerCase(Locale.ROOT))) {
            return 0;
        }
        try {
            return Values.integer(text, 0, Character.MAX_VALUE);
        } catch (FormatException e) {
            throw new FormatException(Message.of(e.reason(), ", or forever"), e);
        }
    }

    /** In the order given, each once. */
    static List<Scale> scales(String text) throws FormatException {
        Set<Scale> scales = new LinkedHashSet<>();
        for (String item : Values.listOrNone(text)) {
            scales.add(Scale.parse(item)
                    .orElseThrow(() -> Values.unexpected(
                            item, "a factor above 0 and below 100, of up to four places, as in 1, 0.5, 2")));
        }
        return List.copyOf(scales);
    }

    /** Empty for lossless. */
    static Optional<Integer> quality(String text) throws FormatException {
        try {
            return text.equalsIgnoreCase("lossless") ? Optional.empty() : Optional.of(Values.integer(text, 1, 100));
        } catch (FormatException e) {
            throw new FormatException(Message.of(e.reason(), ", or lossless"), e);
        }
    }

    static String normalised(String text) {
        return Names.normalize(text);
    }

    static List<String> names(String text) {
        return Values.listOrNone(Names.normalize(text));
    }

    static List<Integer> durations(String text) throws FormatException {
        List<Integer> millis = new ArrayList<>();
        for (String item : text.replaceAll("(?i)\\s*ms\\b", "").strip().split("[\\s,]+", 0)) {
            millis.add(Values.integer(item, 1, Integer.MAX_VALUE));
        }
        if (millis.isEmpty()) {
            throw Values.unexpected(text, "milliseconds, such as 100 or 60, 60, 120");
        }
        return millis;
    }

    static Box box(String text) throws FormatException {
        String expected = "x, y, width and height in pixels, such as 0, 16, 32, 24";
        int[] numbers = fourLengths(text, -Limits.SIDE, expected);
        Box box = new Box(numbers[0], numbers[1], numbers[2], numbers[3]);
        if (box.isEmpty()) {
            throw Values.unexpected(text, expected);
        }
        return box;
    }

    static Borders borders(String text) throws FormatException {
        int[] numbers =
                fourLengths(text, 0, "the left, right, top and bottom borders in pixels, such as 10, 10, 10, 12");
        return new Borders(numbers[0], numbers[1], numbers[2], numbers[3]);
    }

    private static int[] fourLengths(String text, int least, String expected) throws FormatException {
        String[] items = text.replaceAll("(?i)\\s*px\\b", "").strip().split("[\\s,]+", 0);
        if (items.length != 4 || !Stream.of(items).allMatch(item -> item.matches("-?\\d{1,5}"))) {
            throw Values.unexpected(text, expected);
        }
        int[] numbers = Stream.of(items).mapToInt(Integer::parseInt).toArray();
        if (IntStream.of(numbers).anyMatch(number -> number < least || number > Limits.SIDE)) {
            throw Values.unexpected(text, expected);
        }
        return numbers;
    }

    /** Rising, and each once. */
    static List<Integer> fontSizes(String text) throws FormatException {
        Set<Integer> sizes = new TreeSet<>();
        for (String item :
                Values.listOrNone(text.replaceAll("(?i)\\s*px\\b", "").replace(' ', ','))) {
            sizes.add(Values.integer(item, 1, Limits.SIDE));
        }
        return List.copyOf(sizes);
    }
}
