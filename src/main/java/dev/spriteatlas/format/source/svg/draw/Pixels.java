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

    static void premultiply(int argb, float[] into, int at) {
        float alpha = (argb >>> 24) / 255f;
        for (int i = 0; i < ALPHA; i++) {
            into[at + i] = ((argb >> (16 - 8 * i)) & 0xff) / 255f * alpha;
        }
        into[at + ALPHA] = alpha;
    }

    static int toArgb(float[] premultiplied, int at) {
        float alpha = clamp(premultiplied[at + ALPHA], 1);
        int argb = Math.round(255 * alpha);
        if (argb == 0) {
            return 0;
        }
        for (int i = 0; i < ALPHA; i++) {
            argb = (argb << 8) | Math.round(255 * clamp(premultiplied[at + i] / alpha, 1));
        }
        return argb;
    }

    static void toLinear(float[] pixel) {
        lookUp(pixel, LINEAR);
    }

    static void toSrgb(float[] pixel) {
        lookUp(pixel, SRGB);
    }

    /** Between 0 and {@code most}; NaN gives 0. */
    static float clamp(float value, float most) {
        return value > 0 ? Math.min(value, most) : 0;
    }

    private static void lookUp(float[] pixel, double[] table) {
        for (int i = 0; i < ALPHA; i++) {
            pixel[i] = (float) table[Math.round(clamp(pixel[i], 1) * STEPS)];
        }
    }

    private static double[] table(DoubleUnaryOperator curve) {
        return IntStream.rangeClosed(0, STEPS)
                .mapToDouble(step -> curve.applyAsDouble((double) step / STEPS))
                .toArray();
    }
}
