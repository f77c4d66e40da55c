package dev.spriteatlas.format.source.svg.draw;

import java.util.Arrays;
import java.util.function.UnaryOperator;
import java.util.stream.IntStream;

/** The steps of a filter that take in neighbours, each for one row or column. All is clear beyond the line's ends. */
final class Lines {
    /** Browsers go no further, in pixels. */
    private static final double LARGEST_DEVIATION = 500;

    private static final int LARGEST_RADIUS = 256;

    /** From here on, the specification has three box blurs stand in for the bell curve. */
    private static final double BOXES_FROM = 2;

    private Lines() {}

    static UnaryOperator<float[]> blur(double deviation) {
        if (deviation <= 0) {
            return line -> line;
        }
        if (deviation < BOXES_FROM) {
            double[] bell = bell(deviation);
            return line -> convolved(line, bell);
        }
        int width = (int) (Math.min(deviation, LARGEST_DEVIATION) * 3 * Math.sqrt(2 * Math.PI) / 4 + 0.5);
        int oddWidth = width | 1;
        int growth = width - 1 + oddWidth / 2;
        return line -> Arrays.copyOfRange(box(box(box(line, width), width), oddWidth), growth, growth + line.length);
    }

    /** Gives each sample the largest or the smallest value within the radius. */
    static UnaryOperator<float[]> spread(double radius, boolean largest) {
        int reach = (int) Math.min(LARGEST_RADIUS, Math.round(radius));
        return line -> {
            float[] result = line.clone();
            for (int i = 0; i < line.length; i++) {
                for (int other = i - reach; other <= i + reach; other++) {
                    result[i] = (at(line, other) > result[i]) == largest ? at(line, other) : result[i];
                }
            }
            return result;
        };
    }

    private static double[] bell(double deviation) {
        int radius = (int) Math.ceil(3 * deviation);
        double[] heights = IntStream.rangeClosed(-radius, radius)
                .mapToDouble(x -> StrictMath.exp(-0.5 * (x / deviation) * (x / deviation)))
                .toArray();
        double sum = Arrays.stream(heights).sum();
        return Arrays.stream(heights).map(height -> height / sum).toArray();
    }

    private static float[] convolved(float[] line, double[] weights) {
        float[] result = new float[line.length];
        for (int i = 0; i < line.length; i++) {
            for (int k = 0; k < weights.length; k++) {
                result[i] += (float) weights[k] * at(line, i + k - weights.length / 2);
            }
        }
        return result;
    }

    /** The running mean, which is longer than the line by all but one of the width. */
    private static float[] box(float[] line, int width) {
        float[] result = new float[line.length + width - 1];
        double sum = 0;
        for (int i = 0; i < result.length; i++) {
            sum += (double) at(line, i) - at(line, i - width);
            result[i] = sum > 0 ? (float) sum / width : 0;
        }
        return result;
    }

    private static float at(float[] line, int index) {
        return index >= 0 && index < line.length ? line[index] : 0;
    }
}
