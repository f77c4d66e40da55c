package dev.spriteatlas.format.source.svg.style;

import com.github.weisj.jsvg.parser.LoaderContext;
import com.github.weisj.jsvg.parser.PaintParser;
import java.awt.Color;
import java.util.Locale;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import org.jspecify.annotations.Nullable;

/** CSS colours in sRGB. The plain spelling is {@code #aarrggbb}, or {@code currentcolor}. */
final class Colours {
    static final String CURRENT = "currentcolor";

    private static final PaintParser NAMES = LoaderContext.createDefault().paintParser();
    private static final Pattern HEX_OR_NAME =
            Pattern.compile("#(?:\\p{XDigit}{3,4}|\\p{XDigit}{6}|\\p{XDigit}{8})|[a-z]+");
    private static final String PART = "(" + Lengths.NUMBER + ")(%|deg|)";
    private static final Pattern FUNCTION = Pattern.compile("(rgb|hsl)a?\\(\\s*+" + PART + "[\\s,]++" + PART
            + "[\\s,]++" + PART + "(?:\\s*+[,/]\\s*+" + PART + ")?\\s*+\\)");

    private Colours() {}

    static Color ofSpelling(String spelling) {
        return new Color(Integer.parseUnsignedInt(spelling.substring(1), 16), true);
    }

    static @Nullable String spelling(String value) {
        String text = value.toLowerCase(Locale.ROOT);
        if (text.equals(CURRENT)) {
            return CURRENT;
        }
        Color colour = parse(text);
        return colour == null ? null : "#" + Integer.toHexString(colour.getRGB());
    }

    private static @Nullable Color parse(String text) {
        if (text.equals("transparent")) {
            return new Color(0, true);
        } else if (text.equals("rebeccapurple")) {
            return new Color(0x663399);
        } else if (HEX_OR_NAME.matcher(text).matches()) {
            return text.startsWith("rgb") ? null : NAMES.parseColor(text);
        }
        Matcher call = FUNCTION.matcher(text);
        if (!call.matches()) {
            return null;
        }
        float alpha = call.group(8) == null ? 1 : fraction(call, 3, 1);
        if (call.group(1).equals("rgb")) {
            // With commas, browsers take either numbers or percentages, and no mixture.
            boolean mixed =
                    !call.group(3).equals(call.group(5)) || !call.group(3).equals(call.group(7));
            return mixed && text.contains(",")
                    ? null
                    : new Color(fraction(call, 0, 255), fraction(call, 1, 255), fraction(call, 2, 255), alpha);
        }
        double hue = Double.parseDouble(call.group(2));
        float saturation = fraction(call, 1, 100);
        float lightness = fraction(call, 2, 100);
        float brightness = lightness + saturation * Math.min(lightness, 1 - lightness);
        int rgb = Color.HSBtoRGB((float) (hue / 360), brightness == 0 ? 0 : 2 - 2 * lightness / brightness, brightness);
        return new Color((rgb & 0xffffff) | (Math.round(alpha * 255) << 24), true);
    }

    private static float fraction(Matcher call, int part, double whole) {
        double number = Double.parseDouble(call.group(2 + 2 * part));
        return (float) Math.max(
                0, Math.min(1, number / (call.group(3 + 2 * part).equals("%") ? 100 : whole)));
    }
}
