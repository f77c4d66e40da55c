package dev.spriteatlas.options;

import static dev.spriteatlas.options.PackOptions.ALGORITHM;
import static dev.spriteatlas.options.PackOptions.ATLAS_NAME;
import static dev.spriteatlas.options.PackOptions.EXTRUDE;
import static dev.spriteatlas.options.PackOptions.FILTER;
import static dev.spriteatlas.options.PackOptions.FORMATS;
import static dev.spriteatlas.options.PackOptions.GPU_FORMATS;
import static dev.spriteatlas.options.PackOptions.MAX_HEIGHT;
import static dev.spriteatlas.options.PackOptions.MAX_WIDTH;
import static dev.spriteatlas.options.PackOptions.PADDING;
import static dev.spriteatlas.options.PackOptions.PAGE_FORMAT;
import static dev.spriteatlas.options.PackOptions.PREMULTIPLY_ALPHA;
import static dev.spriteatlas.options.PackOptions.QUALITY;
import static dev.spriteatlas.options.PackOptions.ROTATE;
import static dev.spriteatlas.options.PackOptions.RUNTIME_ADAPTERS;
import static dev.spriteatlas.options.PackOptions.SCALES;

import dev.spriteatlas.graphics.geometry.Scale;
import dev.spriteatlas.graphics.layout.Algorithm;
import dev.spriteatlas.support.diagnostics.FormatException;
import dev.spriteatlas.support.names.Names;
import java.util.ArrayList;
import java.util.List;

/** The limits that the options of {@code pack} put on each other. */
public final class PackRules {
    private PackRules() {}

    /** See {@link OptionRule}. */
    public static void check(Option<?> option, Options options) throws FormatException {
        if (option == AssetOptions.SOUND_FORMAT) {
            throw new FormatException("applies only to assets; move the line and the sounds to an asset folder");
        }
        if (option == EXTRUDE && options.get(EXTRUDE) > options.get(PADDING)) {
            throw Values.unexpected(
                    options.get(EXTRUDE).toString(),
                    "at most the padding, which is " + options.get(PADDING) + " (raise ",
                    PADDING,
                    " for more)");
        }
        if (option == ROTATE && options.get(ROTATE) && options.get(ALGORITHM) != Algorithm.TIGHT) {
            throw FormatException.of("is true, but only ", ALGORITHM.setTo("tight"), " rotates sprites");
        }
        if (option == PREMULTIPLY_ALPHA && options.get(PREMULTIPLY_ALPHA)) {
            checkTakesPremultiplied(options);
        }
        if (option == GPU_FORMATS
                && Math.min(options.get(MAX_WIDTH), options.get(MAX_HEIGHT)) < Implied.block(options)) {
            throw FormatException.of("needs ", MAX_WIDTH, " and ", MAX_HEIGHT, " of at least " + PackOptions.GPU_BLOCK);
        }
        if (option == QUALITY && options.get(QUALITY).isPresent() && options.get(PAGE_FORMAT) != PageFormat.WEBP) {
            throw FormatException.of(
                    "is " + options.get(QUALITY).get() + ", but only ", PAGE_FORMAT.setTo("webp"), " has a quality");
        }
        if (option == SCALES
                && !options.get(SCALES).isEmpty()
                && Scale.endingOf(options.get(ATLAS_NAME)).isPresent()) {
            throw FormatException.of("adds a scale to ", ATLAS_NAME, ", which ends in one already");
        }
        PageSizes.check(option, options);
    }

    /** Browsers and JavaFX premultiply each image as they load it. */
    private static void checkTakesPremultiplied(Options options) throws FormatException {
        List<String> engines = new ArrayList<>(options.get(FORMATS));
        engines.retainAll(List.of("pixi", "phaser", "css"));
        for (RuntimeAdapter adapter : List.of(RuntimeAdapter.JAVAFX, RuntimeAdapter.FXGL)) {
            if (options.get(RUNTIME_ADAPTERS).contains(adapter)) {
                engines.add(Names.of(adapter));
            }
        }
        if (!engines.isEmpty()) {
            throw FormatException.of(
                    "is true, but " + String.join(" and ", engines)
                            + " would multiply again, and darken what is translucent; ",
                    FILTER.setTo("linear"),
                    " alone leaves no fringe");
        }
    }
}
