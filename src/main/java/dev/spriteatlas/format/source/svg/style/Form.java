package dev.spriteatlas.format.source.svg.style;

import java.util.List;
import java.util.StringJoiner;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import org.jspecify.annotations.Nullable;

/** The values of one kind that are known to be drawn rightly. */
interface Form {
    Form ANY = (value, fontSize) -> value;
    Form NUMBER = (value, fontSize) -> Lengths.readNumber(value);
    Form NUMBERS = (value, fontSize) -> each(value, NUMBER, fontSize);
    Form LENGTH = Lengths::read;
    Form PIXELS = (value, fontSize) -> value.endsWith("%") ? null : LENGTH.read(value, fontSize);
    Form SIZE = LENGTH.notNegative();
    Form COLOUR = (value, fontSize) -> Colours.spelling(value);
    Form TRANSFORM = (value, fontSize) -> Transforms.spelling(value);
    Form UNITS = oneOf("userSpaceOnUse objectBoundingBox");

    Form BLEND_MODE = oneOf("normal multiply screen overlay darken lighten color-dodge color-burn hard-light soft-light"
            + " difference exclusion hue saturation color luminosity");

    Pattern URL = Pattern.compile("(?i)url\\(\\s*+[\"']?(#[^\"')]*?)[\"']?\\s*+\\)\\s*+(.*+)");

    /** A number or a percentage, held between 0 and 1. */
    Form FRACTION = (value, fontSize) -> {
        String number = NUMBER.read(value.endsWith("%") ? value.substring(0, value.length() - 1) : value, fontSize);
        return number == null
                ? null
                : Lengths.spelling(
                        Math.max(0, Math.min(1, Double.parseDouble(number) / (value.endsWith("%") ? 100 : 1))));
    };

    Form REFERENCE = oneOf("none").or((value, fontSize) -> {
        Matcher url = URL.matcher(value);
        return url.matches() && url.group(2).isEmpty() ? "url(" + url.group(1) + ")" : null;
    });

    /** A reference may be followed by the colour to use if its target is missing. */
    Form PAINT = COLOUR.or(REFERENCE).or(oneOf("context-fill context-stroke")).or((value, fontSize) -> {
        Matcher url = URL.matcher(value);
        String fallback = url.matches() ? COLOUR.or(oneOf("none")).read(url.group(2), fontSize) : null;
        return fallback == null ? null : "url(" + url.group(1) + ")" + fallback;
    });

    /** Returns the value in its one plain spelling, or null if it is not of this form. */
    @Nullable
    String read(String value, double fontSize);

    default Form or(Form other) {
        return (value, fontSize) -> {
            String first = read(value, fontSize);
            return first != null ? first : other.read(value, fontSize);
        };
    }

    default Form notNegative() {
        return (value, fontSize) -> value.startsWith("-") ? null : read(value, fontSize);
    }

    static Form oneOf(String keywords) {
        List<String> words = List.of(keywords.split(" "));
        return (value, fontSize) ->
                words.stream().filter(value::equalsIgnoreCase).findFirst().orElse(null);
    }

    static Form matching(String regex) {
        Pattern pattern = Pattern.compile(regex);
        return (value, fontSize) -> pattern.matcher(value).matches() ? value : null;
    }

    /** Between {@code fewest} and {@code most} items, with commas or spaces between them. */
    static Form listOf(Form item, int fewest, int most) {
        return (value, fontSize) -> {
            String list = each(value, item, fontSize);
            int count = list == null ? -1 : list.split(" ").length;
            return count >= fewest && count <= most ? list : null;
        };
    }

    private static @Nullable String each(String list, Form item, double fontSize) {
        StringJoiner items = new StringJoiner(" ");
        for (String part : list.split("[\\s,]+", -1)) {
            String spelling = item.read(part, fontSize);
            if (spelling == null) {
                return null;
            }
            items.add(spelling);
        }
        return items.toString();
    }
}
