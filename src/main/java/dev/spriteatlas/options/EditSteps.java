package dev.spriteatlas.options;

import dev.spriteatlas.graphics.geometry.Size;
import dev.spriteatlas.support.diagnostics.FormatException;
import java.util.ArrayList;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.Optional;
import java.util.TreeMap;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import java.util.stream.Stream;

/** Parses the steps of {@code edit} and {@code copy}. */
final class EditSteps {
    private static final int WIDEST_OUTLINE = 64;
    private static final Map<String, String> EXAMPLES = new TreeMap<>(Map.of(
            "turn",
            "turn 90, turn 180 or turn 270",
            "flip",
            "flip x or flip y",
            "trim",
            "trim alone",
            "shadow",
            "an offset of up to " + WIDEST_OUTLINE + " pixels and a colour, as in shadow 0 2 000000",
            "canvas",
            "a width, a height and perhaps sides, as in canvas 48 48 or canvas 48 48 bottom left",
            "crop",
            "crop x y width height, as in crop 0 4 16 12",
            "recolor",
            "recolor from to, as in recolor 3050c0 c03030",
            "outline",
            "a width from 0.01 to " + WIDEST_OUTLINE + " and a colour, as in outline 1 000000"));

    /** A comma ends a step unless a number, colour or side follows, as in {@code crop 0, 4, 16, 12}. */
    private static final Pattern BETWEEN_STEPS =
            Pattern.compile("[;\n]|,(?!\\s*(?:[-#\\d]|\\p{XDigit}{6}|(?i)left|right|top|bottom))");

    private EditSteps() {}

    static List<EditStep> parse(String text) throws FormatException {
        List<EditStep> steps = new ArrayList<>();
        for (String step : Values.isNone(text) ? new String[0] : BETWEEN_STEPS.split(text, -1)) {
            List<String> words = Stream.of(step.toLowerCase(Locale.ROOT).split("[\\s,]+", -1))
                    .filter(word -> !word.isEmpty())
                    .toList();
            if (!words.isEmpty()) {
                steps.add(step(
                        words.get(0).replace("recolour", "recolor"), words.subList(1, words.size()), step.strip()));
            }
        }
        return steps;
    }

    /** Empty for {@code none}, with which a line takes back an inherited copy. No steps at all give a plain copy. */
    static Optional<List<EditStep>> parseCopy(String text) throws FormatException {
        return text.equalsIgnoreCase("none") ? Optional.empty() : Optional.of(parse(text));
    }

    private static EditStep step(String verb, List<String> arguments, String typed) throws FormatException {
        String rest = String.join(" ", arguments);
        if (verb.equals("turn") && rest.matches("-?(90|180|270)")) {
            return new EditStep.Turn(Math.floorMod(Integer.parseInt(rest) / 90, 4));
        }
        if (verb.equals("flip") && rest.matches("[xy]")) {
            return new EditStep.Flip(rest.equals("x"));
        }
        if (verb.equals("crop") && rest.matches("(\\d{1,5}(px)? ){2}[1-9]\\d{0,4}(px)? [1-9]\\d{0,4}(px)?")) {
            return new EditStep.Crop(Parsers.box(rest));
        }
        if (verb.equals("trim") && rest.isEmpty()) {
            return new EditStep.Trim();
        }
        Matcher shadow = Pattern.compile("([-+]?\\d\\d?)(?:px)? ([-+]?\\d\\d?)(?:px)? (\\S+)")
                .matcher(rest);
        if (verb.equals("shadow") && shadow.matches()) {
            int right = Integer.parseInt(shadow.group(1));
            int down = Integer.parseInt(shadow.group(2));
            if (Math.max(Math.abs(right), Math.abs(down)) <= WIDEST_OUTLINE) {
                return new EditStep.Shadow(right, down, EditStep.Colour.parse(shadow.group(3)));
            }
        }
        Matcher canvas = Pattern.compile(
                        "(\\d{1,5})(?:px)?(?: | ?x ?)(\\d{1,5})(?:px)?((?:[ -](?:left|right|top|bottom|middle|center|centre))*)")
                .matcher(rest);
        if (verb.equals("canvas") && canvas.matches()) {
            Size size = Parsers.size(canvas.group(1) + "x" + canvas.group(2));
            return new EditStep.Canvas(
                    size.width(),
                    size.height(),
                    halves(canvas.group(3), "left", "right"),
                    halves(canvas.group(3), "top", "bottom"));
        }
        if (verb.equals("recolor") && arguments.size() == 2) {
            return new EditStep.Recolor(
                    EditStep.Colour.parse(arguments.get(0)), EditStep.Colour.parse(arguments.get(1)));
        }
        Matcher outline =
                Pattern.compile("(\\d\\d?|\\d{0,2}\\.\\d\\d?)(?:px)? (\\S+)").matcher(rest);
        if (verb.equals("outline") && outline.matches()) {
            int hundredths = (int) Math.round(100 * Double.parseDouble(outline.group(1)));
            if (hundredths > 0 && hundredths <= 100 * WIDEST_OUTLINE) {
                return new EditStep.Outline(hundredths, EditStep.Colour.parse(outline.group(2)));
            }
        }
        throw new FormatException("has the step \"" + typed + "\"; expected "
                + EXAMPLES.getOrDefault(
                        verb, "one of " + String.join(", ", EXAMPLES.keySet()) + ", with commas between steps"));
    }

    private static int halves(String sides, String start, String end) throws FormatException {
        if (sides.contains(start) && sides.contains(end)) {
            throw new FormatException(
                    "has a canvas with both " + start + " and " + end + "; name one, or neither for the middle");
        }
        return sides.contains(start) ? 0 : sides.contains(end) ? 2 : 1;
    }
}
