package dev.spriteatlas.pack.migrate;

import dev.spriteatlas.support.diagnostics.FormatException;
import java.math.BigDecimal;
import java.util.Locale;
import java.util.Optional;
import java.util.regex.Pattern;
import java.util.stream.Collectors;
import java.util.stream.Stream;

/** The keys of a {@code pack.json}, with their defaults in libGDX 1.14. */
enum PackerKey {
    ALIAS(Kind.FLAG, "true"),
    ALPHA_THRESHOLD(Kind.NUMBER, "0"),
    ATLAS_EXTENSION(Kind.TEXT, ".atlas"),
    BLEED(Kind.FLAG, "true"),
    BLEED_ITERATIONS(Kind.NUMBER, "2"),
    COMBINE_SUBDIRECTORIES(Kind.FLAG, "false"),
    DEBUG(Kind.FLAG, "false"),
    DUPLICATE_PADDING(Kind.FLAG, "false"),
    EDGE_PADDING(Kind.FLAG, "true"),
    FAST(Kind.FLAG, "false"),
    FILTER_MAG(Kind.FILTER, "Nearest"),
    FILTER_MIN(Kind.FILTER, "Nearest"),
    FLATTEN_PATHS(Kind.FLAG, "false"),
    FORMAT(Kind.TEXT, "RGBA8888"),
    GRID(Kind.FLAG, "false"),
    IGNORE(Kind.FLAG, "false"),
    IGNORE_BLANK_IMAGES(Kind.FLAG, "true"),
    JPEG_QUALITY(Kind.TEXT, "0.9"),
    LEGACY_OUTPUT(Kind.FLAG, "true"),
    LIMIT_MEMORY(Kind.FLAG, "true"),
    MAX_HEIGHT(Kind.NUMBER, "1024"),
    MAX_WIDTH(Kind.NUMBER, "1024"),
    MIN_HEIGHT(Kind.NUMBER, "16"),
    MIN_WIDTH(Kind.NUMBER, "16"),
    MULTIPLE_OF_FOUR(Kind.FLAG, "false"),
    OUTPUT_FORMAT(Kind.TEXT, "png"),
    PADDING_X(Kind.NUMBER, "2"),
    PADDING_Y(Kind.NUMBER, "2"),
    POT(Kind.FLAG, "true"),
    PREMULTIPLY_ALPHA(Kind.FLAG, "false"),
    PRETTY_PRINT(Kind.FLAG, "true"),
    ROTATION(Kind.FLAG, "false"),
    SCALE(Kind.DECIMALS, "1"),
    SCALE_RESAMPLING(Kind.TEXT, "bicubic"),
    SCALE_SUFFIX(Kind.TEXT, ""),
    SILENT(Kind.FLAG, "false"),
    SQUARE(Kind.FLAG, "false"),
    STRIP_WHITESPACE_X(Kind.FLAG, "false"),
    STRIP_WHITESPACE_Y(Kind.FLAG, "false"),
    USE_INDEXES(Kind.FLAG, "true"),
    WRAP_X(Kind.TEXT, "ClampToEdge"),
    WRAP_Y(Kind.TEXT, "ClampToEdge");

    final String usual;
    private final Kind kind;

    private enum Kind {
        FLAG("(?i)true|false", "true or false"),
        NUMBER("\\d{1,9}(\\.0*)?", "a whole number"),
        DECIMALS("(\\d*\\.?\\d+(,|$))++", "a list of numbers"),
        FILTER("Nearest|Linear|MipMap((Nearest|Linear){2})?", "a TextureFilter, such as Linear"),
        TEXT("(?s).*", "text");

        private final Pattern pattern;
        private final String expected;

        Kind(String pattern, String expected) {
            this.pattern = Pattern.compile(pattern);
            this.expected = expected;
        }
    }

    PackerKey(Kind kind, String usual) {
        this.kind = kind;
        this.usual = usual;
    }

    static Optional<PackerKey> named(String key) {
        return Stream.of(values()).filter(each -> each.key().equals(key)).findFirst();
    }

    /** As the file spells it. */
    String key() {
        return Pattern.compile("_(.)")
                .matcher(name().toLowerCase(Locale.ROOT))
                .replaceAll(letter -> letter.group(1).toUpperCase(Locale.ROOT));
    }

    /** One spelling for each value, with commas between the items of a list. */
    String plain(MinimalJson.Field field) throws FormatException {
        String value = String.join(",", field.items());
        if (!kind.pattern.matcher(value).matches()) {
            throw FormatException.atLine(field.line(), key() + " is \"" + value + "\"; expected " + kind.expected);
        }
        return switch (kind) {
            case FLAG -> value.toLowerCase(Locale.ROOT);
            case NUMBER, DECIMALS ->
                Stream.of(value.split(","))
                        .map(number ->
                                new BigDecimal(number).stripTrailingZeros().toPlainString())
                        .collect(Collectors.joining(","));
            case FILTER, TEXT -> value;
        };
    }
}
