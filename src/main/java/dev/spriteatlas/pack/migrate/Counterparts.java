package dev.spriteatlas.pack.migrate;

import static dev.spriteatlas.pack.migrate.PackerKey.ALIAS;
import static dev.spriteatlas.pack.migrate.PackerKey.ALPHA_THRESHOLD;
import static dev.spriteatlas.pack.migrate.PackerKey.ATLAS_EXTENSION;
import static dev.spriteatlas.pack.migrate.PackerKey.BLEED;
import static dev.spriteatlas.pack.migrate.PackerKey.DEBUG;
import static dev.spriteatlas.pack.migrate.PackerKey.DUPLICATE_PADDING;
import static dev.spriteatlas.pack.migrate.PackerKey.EDGE_PADDING;
import static dev.spriteatlas.pack.migrate.PackerKey.FILTER_MAG;
import static dev.spriteatlas.pack.migrate.PackerKey.FILTER_MIN;
import static dev.spriteatlas.pack.migrate.PackerKey.FLATTEN_PATHS;
import static dev.spriteatlas.pack.migrate.PackerKey.FORMAT;
import static dev.spriteatlas.pack.migrate.PackerKey.GRID;
import static dev.spriteatlas.pack.migrate.PackerKey.MAX_HEIGHT;
import static dev.spriteatlas.pack.migrate.PackerKey.MAX_WIDTH;
import static dev.spriteatlas.pack.migrate.PackerKey.MIN_HEIGHT;
import static dev.spriteatlas.pack.migrate.PackerKey.MIN_WIDTH;
import static dev.spriteatlas.pack.migrate.PackerKey.MULTIPLE_OF_FOUR;
import static dev.spriteatlas.pack.migrate.PackerKey.OUTPUT_FORMAT;
import static dev.spriteatlas.pack.migrate.PackerKey.PADDING_X;
import static dev.spriteatlas.pack.migrate.PackerKey.PADDING_Y;
import static dev.spriteatlas.pack.migrate.PackerKey.POT;
import static dev.spriteatlas.pack.migrate.PackerKey.PREMULTIPLY_ALPHA;
import static dev.spriteatlas.pack.migrate.PackerKey.ROTATION;
import static dev.spriteatlas.pack.migrate.PackerKey.SCALE;
import static dev.spriteatlas.pack.migrate.PackerKey.SCALE_RESAMPLING;
import static dev.spriteatlas.pack.migrate.PackerKey.SCALE_SUFFIX;
import static dev.spriteatlas.pack.migrate.PackerKey.SQUARE;
import static dev.spriteatlas.pack.migrate.PackerKey.STRIP_WHITESPACE_X;
import static dev.spriteatlas.pack.migrate.PackerKey.STRIP_WHITESPACE_Y;
import static dev.spriteatlas.pack.migrate.PackerKey.USE_INDEXES;
import static dev.spriteatlas.pack.migrate.PackerKey.WRAP_X;
import static dev.spriteatlas.pack.migrate.PackerKey.WRAP_Y;

import dev.spriteatlas.options.Option;
import dev.spriteatlas.options.PackOptions;
import dev.spriteatlas.support.diagnostics.Findings;
import dev.spriteatlas.support.diagnostics.FormatException;
import java.util.EnumMap;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;

/** Says TexturePacker's settings in the options of {@code pack}. */
final class Counterparts {
    private static final Map<String, String> OWN_FILTER_NAMES =
            Map.of("Nearest/Nearest", "nearest", "Linear/Linear", "linear", "MipMapLinearLinear/Linear", "mipmap");
    private static final String WRAP = "Call setWrap on the page's Texture.";
    private static final Map<PackerKey, String> WITHOUT_COUNTERPART = new EnumMap<>(Map.of(
            WRAP_X, WRAP,
            WRAP_Y, WRAP,
            FORMAT, "Pages are loaded as RGBA8888.",
            OUTPUT_FORMAT, "Pages are PNG files.",
            ATLAS_EXTENSION, "The file ends in .atlas.",
            GRID, "Find each sprite by its name, not by its place on the page."));

    private Counterparts() {}

    /** The value of each option, default or not. An option comes after those that its default follows from. */
    static Map<Option<?>, String> of(PackerSettings settings) {
        // TexturePacker's padding lies between two sprites, and ours on each side of one.
        int padding = (Math.max(settings.number(PADDING_X), settings.number(PADDING_Y)) + 1) / 2;
        String filter = settings.text(FILTER_MIN) + "/" + settings.text(FILTER_MAG);
        Map<Option<?>, String> options = new LinkedHashMap<>();
        options.put(PackOptions.FORMATS, "libgdx");
        options.put(PackOptions.ALGORITHM, "tight");
        options.put(PackOptions.MERGE_DUPLICATES, settings.text(ALIAS));
        options.put(PackOptions.PREMULTIPLY_ALPHA, settings.text(PREMULTIPLY_ALPHA));
        options.put(PackOptions.SCALES, settings.changes(SCALE) ? settings.text(SCALE) : "");
        options.put(PackOptions.FILTER, OWN_FILTER_NAMES.getOrDefault(filter, filter));
        options.put(PackOptions.PADDING, String.valueOf(padding));
        options.put(PackOptions.MAX_WIDTH, settings.text(MAX_WIDTH));
        options.put(PackOptions.MAX_HEIGHT, settings.text(MAX_HEIGHT));
        options.put(PackOptions.MIN_WIDTH, leastSide(settings, MIN_WIDTH));
        options.put(PackOptions.MIN_HEIGHT, leastSide(settings, MIN_HEIGHT));
        options.put(PackOptions.POWER_OF_TWO, settings.text(POT));
        options.put(PackOptions.SQUARE, settings.text(SQUARE));
        options.put(PackOptions.EDGE_PADDING, settings.text(EDGE_PADDING));
        options.put(PackOptions.SEQUENCE_SEPARATORS, settings.is(USE_INDEXES) ? "_" : "none");
        options.put(PackOptions.FLATTEN_PATHS, settings.text(FLATTEN_PATHS));
        options.put(PackOptions.TRIM, String.valueOf(trims(settings)));
        options.put(PackOptions.TRIM_THRESHOLD, trims(settings) ? settings.text(ALPHA_THRESHOLD) : "0");
        options.put(PackOptions.ROTATE, settings.text(ROTATION));
        options.put(PackOptions.EXTRUDE, String.valueOf(settings.is(DUPLICATE_PADDING) ? padding : 0));
        options.put(PackOptions.BLEED, String.valueOf(settings.is(BLEED) && !settings.is(PREMULTIPLY_ALPHA)));
        options.put(PackOptions.RESAMPLE, resampling(settings));
        return options;
    }

    private static boolean trims(PackerSettings settings) {
        return settings.is(STRIP_WHITESPACE_X) && settings.is(STRIP_WHITESPACE_Y);
    }

    /** No game depends on TexturePacker's least page of 16 pixels. */
    private static String leastSide(PackerSettings settings, PackerKey key) {
        return settings.number(key) > PackerSettings.DEFAULTS.number(key) ? settings.text(key) : "1";
    }

    /** TexturePacker resamples as it is told only when it enlarges. */
    private static String resampling(PackerSettings settings) {
        List<String> scales = settings.list(SCALE);
        List<String> ways = settings.list(SCALE_RESAMPLING);
        for (int i = 0; i < scales.size(); i++) {
            if (Double.parseDouble(scales.get(i)) > 1) {
                return ways.get(Math.min(i, ways.size() - 1)).equals("nearest") ? "nearest" : "smooth";
            }
        }
        return "";
    }

    static void checkLimits(PackerSettings settings, Findings.Builder findings) {
        of(settings).forEach((option, value) -> {
            try {
                option.parse(value);
            } catch (FormatException e) {
                findings.problem(PackerSettings.BAD_FILE, settings.shownAs, "its " + option + " ", e.reason());
            }
        });
    }

    static void warnOfWhatIsLost(PackerSettings settings, Findings.Builder findings) {
        WITHOUT_COUNTERPART.forEach((key, instead) -> warnIf(settings.changes(key), settings, key, instead, findings));
        for (PackerKey axis : List.of(STRIP_WHITESPACE_X, STRIP_WHITESPACE_Y)) {
            String instead = "trim cuts all four sides, so it is left off.";
            warnIf(settings.is(axis) && !trims(settings), settings, axis, instead, findings);
        }
        warnIf(
                settings.is(MULTIPLE_OF_FOUR) && !settings.is(POT),
                settings,
                MULTIPLE_OF_FOUR,
                "Pages get such a size only with powerOfTwo or gpuFormats.",
                findings);
        warnIf(settings.is(DEBUG), settings, DEBUG, "The preview shows each sprite's place.", findings);
        warnIf(settings.changes(SCALE_SUFFIX), settings, SCALE_SUFFIX, "Only a scale changes the name.", findings);
        if (settings.changes(SCALE)) {
            findings.warn(
                    settings.describe(SCALE) + ". At a scale other than 1, the atlas is named like atlas@2x.atlas.");
        }
        if (trims(settings)
                && settings.is(DUPLICATE_PADDING)
                        == "nearest".equals(of(settings).get(PackOptions.FILTER))) {
            findings.warn(
                    settings.describe(STRIP_WHITESPACE_X)
                            + ". Trimmed regions differ from TexturePacker's by a clear rim"
                            + " of one pixel, which trim leaves with a filter other than nearest. createSprite allows for that.");
        }
    }

    private static void warnIf(
            boolean isLost, PackerSettings settings, PackerKey key, String instead, Findings.Builder findings) {
        if (isLost) {
            findings.warn(settings.describe(key) + ", which has no counterpart. " + instead);
        }
    }
}
