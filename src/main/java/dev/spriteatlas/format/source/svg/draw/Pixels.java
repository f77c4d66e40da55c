package dev.spriteatlas.format.source.svg.draw;

import java.util.function.DoubleUnaryOperator;
import java.util.stream.IntStream;

/** Converts single pixels. One in floats is red, green, blue and alpha, each from 0 to 1. */
final class Pixels {
    private static final int ALPHA = Plane.ALPHA;

    /** Fine enough that every 8-bit value comes back from linear light as it was. */
    private static final int STEPS = 255 * 64;

    private static final double[] LINEAR =
            table(value -> value <= 0.04045 ? value / 12.92 : StrictMath.pow((value + 0.055) / 1.055, 2.4));
    private static final double[] SRGB =
            table(value -> value <= 0.0031308 ? value * 12.92 : 1.055 * StrictMath.pow(value, 1 / 2.4) - 0.055);

    private Pixels() {}

    /** With {@code linear}, the floats are linear light. */
    static void premultiply(int argb, boolean linear, float[] into, int at) {
        float alpha = (argb >>> 24) / 255f;
        for (int i = 0; i < ALPHA; i++) {
            int value = (argb >> (16 - 8 * i)) & 0xff;
            into[at + i] = (linear ? (float) LINEAR[value * (STEPS / 255)] : value / 255f) * alpha;
        }
        into[at + ALPHA] = alpha;
    }

    static int toArgb(float[] premultiplied, int at, boolean linear) {
        float alpha = clamp(premultiplied[at + ALPHA], 1);
        int argb = rounded(alpha, 255);
        for (int i = 0; argb != 0 && i < ALPHA; i++) {
            float value = premultiplied[at + i] / alpha;
            argb = (argb << 8) | rounded(linear ? (float) SRGB[rounded(value, STEPS)] : value, 255);
        }
        return argb;
    }

    static void convert(float[] pixel, boolean toLinear) {
        for (int i = 0; i < ALPHA; i++) {
            pixel[i] = (float) (toLinear ? LINEAR : SRGB)[rounded(pixel[i], STEPS)];
        }
    }

    /** Between 0 and {@code most}; NaN gives 0. */
    static float clamp(float value, float most) {
        return value > most ? most : value > 0 ? value : 0;
    }

    private static int rounded(float fraction, int whole) {
        return (int) (clamp(fraction, 1) * whole + 0.5f);
    }

    private static double[] table(DoubleUnaryOperator curve) {
        return IntStream.rangeClosed(0, STEPS)
                .mapToDouble(step -> curve.applyAsDouble((double) step / STEPS))
                .toArray();
    }
}
