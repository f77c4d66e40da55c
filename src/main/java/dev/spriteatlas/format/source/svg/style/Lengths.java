package dev.spriteatlas.format.source.svg.style;

import java.math.BigDecimal;
import java.util.Arrays;
import java.util.Locale;
import java.util.Map;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import org.jspecify.annotations.Nullable;

/** Lengths, whose plain spelling is a number of pixels or a percentage. */
public final class Lengths {
    static final String NUMBER = "[+-]?+(?:\\d++(?:\\.\\d*+)?+|\\.\\d++)(?:[eE][+-]?\\d++)?+";

    private static final Pattern LENGTH = Pattern.compile("(" + NUMBER + ")([a-zA-Z%]*+)");
    private static final double INCH = 96;
    private static final Map<String, Double> PIXELS = Map.of(
            "",
            1.0,
            "px",
            1.0,
            "in",
            INCH,
            "cm",
            INCH / 2.54,
            "mm",
            INCH / 25.4,
            "q",
            INCH / 101.6,
            "pt",
            INCH / 72,
            "pc",
            INCH / 6);
    private static final Map<String, Double> FONT_SIZES = Map.of(
            "xx-small",
            9.0,
            "x-small",
            10.0,
            "small",
            13.0,
            "medium",
            16.0,
            "large",
            18.0,
            "x-large",
            24.0,
            "xx-large",
            32.0);

    private Lengths() {}

    /** The pixels of a length in plain spelling. A percentage is of {@code whole}. */
    public static double resolve(String length, double whole) {
        return length.endsWith("%")
                ? Double.parseDouble(length.substring(0, length.length() - 1)) * whole / 100
                : Double.parseDouble(length);
    }

    /** The numbers of a list in plain spelling. */
    public static double[] numbers(String list) {
        return list.isEmpty()
                ? new double[0]
                : Arrays.stream(list.split(" "))
                        .mapToDouble(Double::parseDouble)
                        .toArray();
    }

    /** Without an exponent, which JSVG cannot read in a list. */
    public static String spelling(double number) {
        String text = Double.toString(number);
        return text.contains("E") ? new BigDecimal(text).toPlainString() : text;
    }

    /** Returns null if it is no number, or too large for a float. */
    static @Nullable String readNumber(String value) {
        Matcher number = LENGTH.matcher(value);
        return number.matches() && number.group(2).isEmpty() ? read(value, 0) : null;
    }

    static @Nullable String read(String value, double fontSize) {
        Matcher length = LENGTH.matcher(value);
        if (!length.matches()) {
            return null;
        }
        double number = Double.parseDouble(length.group(1));
        String unit = length.group(2).toLowerCase(Locale.ROOT);
        double pixels = number
                * switch (unit) {
                    case "%" -> 1;
                    case "em" -> fontSize;

                    default -> PIXELS.getOrDefault(unit, Double.NaN);
                };
        return Float.isFinite((float) pixels) ? spelling(pixels) + (unit.equals("%") ? "%" : "") : null;
    }

    /** Returns NaN for a value that is not known. */
    static double fontSize(String value, double inherited) {
        String length = read(value, inherited);
        if (length != null) {
            return resolve(length, inherited);
        }
        return value.equals("inherit") ? inherited : FONT_SIZES.getOrDefault(value, Double.NaN);
    }
}
