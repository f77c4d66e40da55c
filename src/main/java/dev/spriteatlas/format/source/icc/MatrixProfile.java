package dev.spriteatlas.format.source.icc;

import static java.nio.charset.StandardCharsets.ISO_8859_1;

import dev.spriteatlas.graphics.image.ColourProfile;
import dev.spriteatlas.graphics.image.Image;
import dev.spriteatlas.support.diagnostics.FormatException;
import java.nio.ByteBuffer;
import java.nio.CharBuffer;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Optional;
import java.util.function.DoubleUnaryOperator;
import java.util.function.IntToDoubleFunction;

/**
 * A profile of three curves and three primaries, as nearly all RGB profiles are. It is applied here and not by the JDK, whose
 * colour engine gives other pixels from version to version, and is slow to start for the many files that only say "sRGB".
 *
 * @param primaries X, Y and Z of red, then of green, then of blue, under the white D50
 * @param curves for red, green and blue, from a stored level to light, both from 0 to 1
 */
record MatrixProfile(List<Double> primaries, List<DoubleUnaryOperator> curves) {
    private static final int TAG_TABLE = 128;
    private static final int TAG_BYTES = 12;
    private static final double FIXED_ONE = 65536;

    private static final double[] SRGB_PRIMARIES = {
        0.436066, 0.222488, 0.013916, 0.385147, 0.716873, 0.097076, 0.143066, 0.060608, 0.714096
    };

    /** The inverse of those primaries, row by row. */
    private static final double[] XYZ_TO_SRGB = {
        3.134112, -1.617392, -0.490633, -0.978787, 1.916280, 0.033455, 0.071983, -0.228986, 1.405385
    };

    /** Writers of sRGB profiles round the primaries differently. */
    private static final double SAME_PRIMARY = 0.003;

    /** Fine enough to miss the darkest level by a fifth at most. */
    private static final int STEPS_OF_LIGHT = 1 << 13;

    /** Empty for a profile that has only tables. One that is cut short throws {@link IndexOutOfBoundsException}. */
    static Optional<MatrixProfile> read(ByteBuffer icc) throws FormatException {
        Map<String, Integer> tags = new HashMap<>();
        for (int i = 0; i < icc.getInt(TAG_TABLE); i++) {
            int entry = TAG_TABLE + Integer.BYTES + i * TAG_BYTES;
            tags.put(signature(icc, entry), icc.getInt(entry + Integer.BYTES));
        }
        List<Double> primaries = new ArrayList<>();
        List<DoubleUnaryOperator> curves = new ArrayList<>();
        for (String channel : List.of("r", "g", "b")) {
            Integer primary = tags.get(channel + "XYZ");
            Integer curve = tags.get(channel + "TRC");
            if (primary == null || curve == null) {
                return Optional.empty();
            }
            for (int i = 0; i < 3; i++) {
                primaries.add(icc.getInt(primary + 8 + Integer.BYTES * i) / FIXED_ONE);
            }
            curves.add(curve(icc, curve));
        }
        return Optional.of(new MatrixProfile(primaries, curves));
    }

    private static String signature(ByteBuffer icc, int at) {
        return ISO_8859_1.decode(icc.slice(at, Integer.BYTES)).toString();
    }

    private static DoubleUnaryOperator curve(ByteBuffer icc, int at) throws FormatException {
        if (signature(icc, at).equals("para")) {
            return parametric(icc.getChar(at + 8), index -> icc.getInt(at + 12 + Integer.BYTES * index) / FIXED_ONE);
        }
        if (!signature(icc, at).equals("curv")) {
            throw new FormatException("a curve is of no known type");
        }
        int points = Objects.checkIndex(icc.getInt(at + 8), icc.limit());
        CharBuffer table = icc.slice(at + 12, points * Character.BYTES).asCharBuffer();
        if (points < 2) {
            double gamma = points == 0 ? 1 : table.get(0) / 256.0;
            return level -> StrictMath.pow(level, gamma);
        }
        return level -> {
            double place = level * (points - 1);
            int below = Math.min((int) place, points - 2);
            return (table.get(below) + (place - below) * (table.get(below + 1) - table.get(below))) / 65535;
        };
    }

    /** The five functions of the specification's parametricCurveType, with its letters. */
    private static DoubleUnaryOperator parametric(int function, IntToDoubleFunction parameter) throws FormatException {
        if (function > 4) {
            throw new FormatException("a curve has no known function");
        }
        double g = parameter.applyAsDouble(0);
        double a = function == 0 ? 1 : parameter.applyAsDouble(1);
        double b = function == 0 ? 0 : parameter.applyAsDouble(2);
        double c = function < 2 ? 0 : parameter.applyAsDouble(3);
        if (function < 3) {
            return x -> StrictMath.pow(Math.max(0, a * x + b), g) + c;
        }
        double d = parameter.applyAsDouble(4);
        double e = function == 3 ? 0 : parameter.applyAsDouble(5);
        double f = function == 3 ? 0 : parameter.applyAsDouble(6);
        return x -> x >= d ? StrictMath.pow(Math.max(0, a * x + b), g) + e : c * x + f;
    }

    /** Whether converting would only add rounding errors. */
    boolean isSrgb() {
        for (int i = 0; i < SRGB_PRIMARIES.length; i++) {
            if (Math.abs(primaries.get(i) - SRGB_PRIMARIES[i]) > SAME_PRIMARY) {
                return false;
            }
        }
        for (DoubleUnaryOperator curve : curves) {
            for (int level = 0; level <= 255; level += 15) {
                if (Math.abs(encode(curve.applyAsDouble(level / 255.0)) - level) > 1) {
                    return false;
                }
            }
        }
        return true;
    }

    /** From light to a level of sRGB. */
    private static int encode(double light) {
        double level = light <= 0.0031308 ? 12.92 * light : 1.055 * StrictMath.pow(light, 1 / 2.4) - 0.055;
        return (int) Math.round(255 * level);
    }

    /** A colour that sRGB lacks is cut off at the edge of sRGB, channel by channel. */
    ColourProfile conversion() {
        // By channel of sRGB, then by stored channel and level: the light that the level adds.
        double[][] shares = new double[3][3 * 256];
        for (int from = 0; from < 3; from++) {
            for (int level = 0; level < 256; level++) {
                double light = curves.get(from).applyAsDouble(level / 255.0);
                for (int i = 0; i < 9; i++) {
                    shares[i / 3][256 * from + level] += XYZ_TO_SRGB[i] * primaries.get(3 * from + i % 3) * light;
                }
            }
        }
        int[] levels = new int[STEPS_OF_LIGHT + 1];
        Arrays.setAll(levels, step -> encode((double) step / STEPS_OF_LIGHT));
        return new ColourProfile(
                pixel -> Image.rgba(
                        levels[step(shares[0], pixel)],
                        levels[step(shares[1], pixel)],
                        levels[step(shares[2], pixel)],
                        255),
                false);
    }

    private static int step(double[] shares, int pixel) {
        double light = shares[Image.red(pixel)] + shares[256 + Image.green(pixel)] + shares[512 + Image.blue(pixel)];
        return (int) Math.max(0, Math.min(STEPS_OF_LIGHT, Math.round(light * STEPS_OF_LIGHT)));
    }
}
