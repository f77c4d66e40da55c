package dev.spriteatlas.format.source.svg.draw;

import dev.spriteatlas.format.source.svg.markup.Tag;
import java.util.function.IntToDoubleFunction;
import java.util.stream.Stream;

/** The ways to put one premultiplied pixel on another: the operators of {@code feComposite}, and CSS's blend modes. */
final class Mixers {
    private static final int ALPHA = Plane.ALPHA;

    /** The colour where two opaque colours meet. */
    private interface Mode {
        float[] blend(float[] below, float[] above);
    }

    private Mixers() {}

    static Plane.Mixer composite(String operator) {
        return (above, below) -> {
            float ofAbove = switch (operator) {
                case "in", "atop" -> below[ALPHA];
                case "out", "xor" -> 1 - below[ALPHA];
                default -> 1;
            };
            float ofBelow = switch (operator) {
                case "in", "out" -> 0;
                case "lighter" -> 1;
                default -> 1 - above[ALPHA];
            };
            for (int i = 0; i < above.length; i++) {
                above[i] = above[i] * ofAbove + below[i] * ofBelow;
            }
        };
    }

    static Plane.Mixer arithmetic(Tag step) {
        double[] k = Stream.of("k1", "k2", "k3", "k4")
                .mapToDouble(name -> step.number(name, 0))
                .toArray();
        return (first, second) -> {
            for (int i = 0; i < first.length; i++) {
                first[i] = (float) (k[0] * first[i] * second[i] + k[1] * first[i] + k[2] * second[i] + k[3]);
            }
        };
    }

    static Plane.Mixer blend(String name) {
        Mode mode = mode(name);
        return (above, below) -> {
            float both = above[ALPHA] * below[ALPHA];
            float[] met = both == 0 ? below : mode.blend(colour(below), colour(above));
            for (int i = 0; i < ALPHA; i++) {
                above[i] = above[i] * (1 - below[ALPHA]) + below[i] * (1 - above[ALPHA]) + both * met[i];
            }
            above[ALPHA] += below[ALPHA] - both;
        };
    }

    private static float[] colour(float[] pixel) {
        return each(i -> Pixels.clamp(pixel[i] / pixel[ALPHA], 1));
    }

    private static Mode mode(String name) {
        return switch (name) {
            case "hue" -> (below, above) -> withLuminosity(withSaturation(above, below), below);
            case "saturation" -> (below, above) -> withLuminosity(withSaturation(below, above), below);
            case "color" -> (below, above) -> withLuminosity(above, below);
            case "luminosity" -> Mixers::withLuminosity;
            default -> (below, above) -> each(i -> channel(name, below[i], above[i]));
        };
    }

    private static double channel(String mode, double bottom, double top) {
        return switch (mode) {
            case "multiply" -> bottom * top;
            case "screen" -> bottom + top - bottom * top;
            case "overlay" -> hardLight(top, bottom);
            case "darken" -> Math.min(bottom, top);
            case "lighten" -> Math.max(bottom, top);
            case "color-dodge" -> bottom == 0 ? 0 : Math.min(1, bottom / (1 - top));
            case "color-burn" -> bottom == 1 ? 1 : 1 - Math.min(1, (1 - bottom) / top);
            case "hard-light" -> hardLight(bottom, top);
            case "soft-light" -> softLight(bottom, top);
            case "difference" -> Math.abs(bottom - top);
            case "exclusion" -> bottom + top - 2 * bottom * top;
            default -> top;
        };
    }

    private static double hardLight(double base, double light) {
        return light <= 0.5 ? 2 * base * light : 1 - 2 * (1 - base) * (1 - light);
    }

    private static double softLight(double base, double light) {
        if (light <= 0.5) {
            return base - (1 - 2 * light) * base * (1 - base);
        }
        double lit = base <= 0.25 ? ((16 * base - 12) * base + 4) * base : Math.sqrt(base);
        return base + (2 * light - 1) * (lit - base);
    }

    private static float[] withSaturation(float[] colour, float[] model) {
        float range = most(colour) - least(colour);
        return each(i -> range == 0 ? 0 : (colour[i] - least(colour)) * (most(model) - least(model)) / range);
    }

    /** A colour that would leave the range is drawn towards grey. */
    private static float[] withLuminosity(float[] colour, float[] model) {
        double wanted = luminosity(model);
        float[] moved = each(i -> colour[i] + wanted - luminosity(colour));
        double kept = Math.min(
                least(moved) < 0 ? wanted / (wanted - least(moved)) : 1,
                most(moved) > 1 ? (1 - wanted) / (most(moved) - wanted) : 1);
        return each(i -> wanted + (moved[i] - wanted) * kept);
    }

    private static double luminosity(float[] colour) {
        return 0.3 * colour[0] + 0.59 * colour[1] + 0.11 * colour[2];
    }

    private static float least(float[] colour) {
        return Math.min(colour[0], Math.min(colour[1], colour[2]));
    }

    private static float most(float[] colour) {
        return Math.max(colour[0], Math.max(colour[1], colour[2]));
    }

    private static float[] each(IntToDoubleFunction channel) {
        return new float[] {
            (float) channel.applyAsDouble(0), (float) channel.applyAsDouble(1), (float) channel.applyAsDouble(2)
        };
    }
}
