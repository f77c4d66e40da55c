package dev.spriteatlas.format.source.svg.style;

import java.awt.geom.AffineTransform;
import java.util.Arrays;
import java.util.List;
import java.util.regex.MatchResult;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import java.util.stream.Collectors;
import org.jspecify.annotations.Nullable;

/** Lists of transforms, whose plain spelling is the six numbers of one matrix. */
public final class Transforms {
    private static final Pattern CALL = Pattern.compile("\\G[\\s,]*+([a-zA-Z]++)\\s*+\\(([^()]*+)\\)");
    private static final Pattern ARGUMENT = Pattern.compile("\\G[\\s,]*+(" + Lengths.NUMBER + ")(?:px|deg)?+\\s*+");

    private Transforms() {}

    public static AffineTransform of(String spelling) {
        return spelling.equals("none") ? new AffineTransform() : new AffineTransform(Lengths.numbers(spelling));
    }

    public static String spelling(AffineTransform transform) {
        double[] matrix = new double[6];
        transform.getMatrix(matrix);
        return Arrays.stream(matrix).mapToObj(Lengths::spelling).collect(Collectors.joining(" "));
    }

    static @Nullable String spelling(String list) {
        if (list.isEmpty() || list.equals("none")) {
            return "none";
        }
        AffineTransform product = new AffineTransform();
        int end = 0;
        for (Matcher call = CALL.matcher(list); call.find(); end = call.end()) {
            AffineTransform step = step(call.group(1), arguments(call.group(2)));
            if (step == null) {
                return null;
            }
            product.concatenate(step);
        }
        double size = Math.abs(product.getDeterminant() + product.getTranslateX() + product.getTranslateY());
        return end == list.length() && Double.isFinite(size) ? spelling(product) : null;
    }

    /** None if any is flawed. */
    private static double[] arguments(String text) {
        List<MatchResult> found = ARGUMENT.matcher(text).results().toList();
        return found.isEmpty() || found.get(found.size() - 1).end() < text.length()
                ? new double[0]
                : found.stream()
                        .mapToDouble(one -> Double.parseDouble(one.group(1)))
                        .toArray();
    }

    private static @Nullable AffineTransform step(String name, double[] values) {
        return switch (name + "/" + values.length) {
            case "matrix/6" -> new AffineTransform(values);
            case "translate/1", "translateX/1" -> AffineTransform.getTranslateInstance(values[0], 0);
            case "translateY/1" -> AffineTransform.getTranslateInstance(0, values[0]);
            case "translate/2" -> AffineTransform.getTranslateInstance(values[0], values[1]);
            case "scale/1", "scale/2" -> AffineTransform.getScaleInstance(values[0], values[values.length - 1]);
            case "scaleX/1" -> AffineTransform.getScaleInstance(values[0], 1);
            case "scaleY/1" -> AffineTransform.getScaleInstance(1, values[0]);
            case "rotate/1" -> AffineTransform.getRotateInstance(Math.toRadians(values[0]));
            case "rotate/3" -> AffineTransform.getRotateInstance(Math.toRadians(values[0]), values[1], values[2]);
            case "skewX/1" -> AffineTransform.getShearInstance(StrictMath.tan(Math.toRadians(values[0])), 0);
            case "skewY/1" -> AffineTransform.getShearInstance(0, StrictMath.tan(Math.toRadians(values[0])));
            default -> null;
        };
    }
}
