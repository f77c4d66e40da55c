package dev.spriteatlas.format.source.svg.draw;

import dev.spriteatlas.format.source.svg.markup.Tag;
import dev.spriteatlas.format.source.svg.style.Lengths;
import java.util.Arrays;
import java.util.List;
import java.util.function.Consumer;
import java.util.function.DoubleUnaryOperator;

/** The steps of a filter that change each pixel by itself. Its colours are not premultiplied. */
final class Recolouring {
    private static final int COLUMNS = 5;
    private static final double[] GREY = {0.213, 0.715, 0.072};
    private static final double[][] HUE_SINE = {{-0.213, -0.715, 0.928}, {0.143, 0.140, -0.283}, {-0.787, 0.715, 0.072}
    };

    private Recolouring() {}

    static Consumer<float[]> colourMatrix(Filter.Step step) {
        double[] matrix = matrix(step.attribute("type", "matrix"), Lengths.numbers(step.attribute("values", "")));
        float[] before = new float[Plane.CHANNELS];
        return pixel -> {
            System.arraycopy(pixel, 0, before, 0, before.length);
            for (int row = 0; row < before.length; row++) {
                double sum = matrix[row * COLUMNS + before.length];
                for (int column = 0; column < before.length; column++) {
                    sum += matrix[row * COLUMNS + column] * before[column];
                }
                pixel[row] = (float) sum;
            }
        };
    }

    /** With the wrong count of values, a step changes nothing. */
    private static double[] matrix(String type, double[] values) {
        if (type.equals("luminanceToAlpha")) {
            return new double[] {0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0.2125, 0.7154, 0.0721, 0, 0};
        } else if (type.equals("saturate") && values.length == 1) {
            return aroundGrey(values[0], 0);
        } else if (type.equals("hueRotate") && values.length == 1) {
            double angle = Math.toRadians(values[0]);
            return aroundGrey(StrictMath.cos(angle), StrictMath.sin(angle));
        }
        return type.equals("matrix") && values.length == Plane.CHANNELS * COLUMNS ? values : aroundGrey(1, 0);
    }

    /** Scales and turns a colour's distance from the grey of the same brightness. */
    private static double[] aroundGrey(double cosine, double sine) {
        double[] matrix = new double[Plane.CHANNELS * COLUMNS];
        for (int row = 0; row < GREY.length; row++) {
            for (int column = 0; column < GREY.length; column++) {
                matrix[row * COLUMNS + column] =
                        GREY[column] + cosine * ((row == column ? 1 : 0) - GREY[column]) + sine * HUE_SINE[row][column];
            }
        }
        matrix[Plane.ALPHA * COLUMNS + Plane.ALPHA] = 1;
        return matrix;
    }

    static Consumer<float[]> componentTransfer(Filter.Step step) {
        DoubleUnaryOperator[] curves = new DoubleUnaryOperator[Plane.CHANNELS];
        Arrays.fill(curves, DoubleUnaryOperator.identity());
        for (Tag function : step.tag().children()) {
            int channel = List.of("feFuncR", "feFuncG", "feFuncB", "feFuncA").indexOf(function.name());
            if (channel >= 0) {
                curves[channel] = curve(function);
            }
        }
        return pixel -> {
            for (int i = 0; i < curves.length; i++) {
                pixel[i] = (float) curves[i].applyAsDouble(Pixels.clamp(pixel[i], 1));
            }
        };
    }

    private static DoubleUnaryOperator curve(Tag function) {
        double[] table = Lengths.numbers(function.attributes().getOrDefault("tableValues", ""));
        int last = table.length - 1;
        double slope = function.number("slope", 1);
        double intercept = function.number("intercept", 0);
        double amplitude = function.number("amplitude", 1);
        double exponent = function.number("exponent", 1);
        double offset = function.number("offset", 0);
        return switch (function.attributes().getOrDefault("type", "")) {
            case "linear" -> value -> slope * value + intercept;
            case "gamma" -> value -> amplitude * StrictMath.pow(value, exponent) + offset;
            case "discrete" -> value -> last < 0 ? value : table[Math.min(last, (int) (value * table.length))];
            case "table" -> value -> last < 0 ? value : between(table, value * last);
            default -> DoubleUnaryOperator.identity();
        };
    }

    private static double between(double[] table, double place) {
        int below = (int) place;
        return table[below] + (place - below) * (table[Math.min(below + 1, table.length - 1)] - table[below]);
    }
}
