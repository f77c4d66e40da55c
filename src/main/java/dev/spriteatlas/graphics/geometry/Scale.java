package dev.spriteatlas.graphics.geometry;

import java.math.BigDecimal;
import java.util.Locale;
import java.util.Optional;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import org.jspecify.annotations.Nullable;

/** The resolution of a variant or of a source, as a multiple of scale 1. It is exact, so that sizes round alike everywhere. */
public final class Scale implements Comparable<Scale> {
    private static final int PLACES = 4;
    private static final long UNIT = 10_000;
    private static final String NUMBER = "(\\d{1,2}(?:\\.\\d{1,4})?|\\.\\d{1,4})";

    public static final Scale ONE = new Scale(UNIT);

    /** In ten-thousandths. */
    private final long units;

    private Scale(long units) {
        this.units = units;
    }

    /** Empty unless it is a number above 0 and below 100, of up to four places, perhaps with an x after it. */
    public static Optional<Scale> parse(String text) {
        Matcher number = Pattern.compile(NUMBER + "[xX]?").matcher(text);
        long units = number.matches()
                ? new BigDecimal(number.group(1)).movePointRight(PLACES).longValueExact()
                : 0;
        return units == 0 ? Optional.empty() : Optional.of(new Scale(units));
    }

    /** That of a name like {@code hero@2x}. */
    public static Optional<Scale> endingOf(String name) {
        int at = name.lastIndexOf('@');
        return at > name.lastIndexOf('/') + 1 && name.toLowerCase(Locale.ROOT).endsWith("x")
                ? parse(name.substring(at + 1))
                : Optional.empty();
    }

    public boolean isOne() {
        return units == UNIT;
    }

    /** What follows an atlas's name in that of its variant. */
    public String suffix() {
        return isOne() ? "" : "@" + this + "x";
    }

    /** A length in a source of another scale, at this one. It rounds half up. */
    public long convert(long length, Scale source) {
        return Math.floorDiv(2 * length * units + source.units, 2 * source.units);
    }

    public BigDecimal toDecimal() {
        return new BigDecimal(toString());
    }

    @Override
    public int compareTo(Scale other) {
        return Long.compare(units, other.units);
    }

    @Override
    public boolean equals(@Nullable Object other) {
        return other instanceof Scale scale && units == scale.units;
    }

    @Override
    public int hashCode() {
        return Long.hashCode(units);
    }

    @Override
    public String toString() {
        return BigDecimal.valueOf(units, PLACES).stripTrailingZeros().toPlainString();
    }
}
