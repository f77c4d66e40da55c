package dev.spriteatlas.options;

import dev.spriteatlas.support.diagnostics.FormatException;
import java.util.ArrayList;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.Optional;
import java.util.TreeMap;
import java.util.regex.Pattern;
import java.util.stream.Stream;

/** Parses the steps of {@code edit} and {@code copy}. */
final class EditSteps {
    private static final int WIDEST_OUTLINE = 64;
    private static final Map<String, String> EXAMPLES = new TreeMap<>(Map.of(
            "turn", "turn 90, turn 180 or turn 270",
            "flip", "flip x or flip y",
            "crop", "crop x y width height, as in crop 0 4 16 12",
            "recolor", "recolor from to, as in recolor 3050c0 c03030",
            "outline", "a width from 1 to " + WIDEST_OUTLINE + " and a colour, as in outline 1 000000"));

    /** A comma ends a step unless a number or colour follows, as in {@code crop 0, 4, 16, 12}. */
    private static final Pattern BETWEEN_STEPS = Pattern.compile("[;\n]|,(?!\\s*(?:[-#\\d]|\\p{XDigit}{6}))");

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
        if (verb.equals("recolor") && arguments.size() == 2) {
            return new EditStep.Recolor(
                    EditStep.Colour.parse(arguments.get(0)), EditStep.Colour.parse(arguments.get(1)));
        }
        if (verb.equals("outline") && rest.matches("[1-9]\\d?(px)? \\S+")) {
            int width = Integer.parseInt(arguments.get(0).replace("px", ""));
            if (width <= WIDEST_OUTLINE) {
                return new EditStep.Outline(width, EditStep.Colour.parse(arguments.get(1)));
            }
        }
        throw new FormatException("has the step \"" + typed + "\"; expected "
                + EXAMPLES.getOrDefault(
                        verb, "one of " + String.join(", ", EXAMPLES.keySet()) + ", with commas between steps"));
    }
}
