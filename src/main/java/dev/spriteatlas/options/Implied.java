package dev.spriteatlas.options;

import static dev.spriteatlas.options.PackOptions.FILTER;
import static dev.spriteatlas.options.PackOptions.FORMATS;
import static dev.spriteatlas.options.PackOptions.GPU_FORMATS;
import static dev.spriteatlas.options.PackOptions.PADDING;
import static dev.spriteatlas.options.PackOptions.PREMULTIPLY_ALPHA;
import static dev.spriteatlas.options.PackOptions.RESAMPLE;
import static dev.spriteatlas.options.PackOptions.RUNTIME_ADAPTERS;
import static dev.spriteatlas.options.PackOptions.SCALES;

import dev.spriteatlas.graphics.atlas.Filter;
import dev.spriteatlas.graphics.geometry.Scale;
import dev.spriteatlas.support.names.Names;
import java.util.List;

/** What follows from the options. */
public final class Implied {
    /** The one value of {@code formats} that is no engine's. */
    public static final String TYPESCRIPT = "typescript";

    private Implied() {}

    /** A pixel of the second mipmap level covers four pixels of the page. */
    static int usualPadding(Options options) {
        return options.get(FILTER).hasMipmaps() ? 4 : 1;
    }

    /** An engine may sample just outside a sprite, whatever filter the atlas names. */
    static int usualExtrusion(Options options) {
        boolean isForAnEngine = !options.get(FORMATS).stream().allMatch(TYPESCRIPT::equals)
                || !options.get(RUNTIME_ADAPTERS).isEmpty();
        return isForAnEngine || isFiltered(options) ? options.get(PADDING) : 0;
    }

    static boolean usuallyBleeds(Options options) {
        return isFiltered(options) && !options.get(PREMULTIPLY_ALPHA);
    }

    /** Whether the game mixes neighbouring pixels when it draws. */
    public static boolean isFiltered(Options options) {
        return !options.get(FILTER).equals(Filter.NEAREST);
    }

    /** How art at one scale is brought to another. */
    public static Resample resampling(Options options, Scale from, Scale to) {
        boolean isWholeMultiple = to.toDecimal().remainder(from.toDecimal()).signum() == 0;
        return options.get(RESAMPLE)
                .orElse(
                        isWholeMultiple && !options.get(FILTER).enlargesSmoothly()
                                ? Resample.NEAREST
                                : Resample.SMOOTH);
    }

    /** The scale of each variant. Without {@code scales} there is one variant, at scale 1. */
    public static List<Scale> variants(Options options) {
        return options.get(SCALES).isEmpty() ? List.of(Scale.ONE) : options.get(SCALES);
    }

    /** Whether the game has a {@code LiveAtlas}, which loads the libgdx export. */
    public static boolean hasLiveAtlas(Options options) {
        return options.get(RUNTIME_ADAPTERS).contains(RuntimeAdapter.LIBGDX_ATLAS);
    }

    /** Whether the {@code formats} or {@code runtimeAdapters} of {@code assets} name an engine, such as "libgdx". */
    public static boolean hasEngine(Options options, String engine) {
        return options.get(AssetOptions.FORMATS).stream().anyMatch(engine::equalsIgnoreCase)
                || options.get(AssetOptions.RUNTIME_ADAPTERS).stream()
                        .anyMatch(adapter ->
                                Names.of(adapter).replace("-atlas", "").equals(engine));
    }

    /** Slots and pages are multiples of this many pixels. A mipmap's pixel that lay on two slots would mix their sprites. */
    public static int block(Options options) {
        int padding = options.get(PADDING);
        boolean forMipmaps = options.get(FILTER).hasMipmaps() && padding > 0 && padding % PackOptions.GPU_BLOCK == 0;
        return forMipmaps || !options.get(GPU_FORMATS).isEmpty() ? PackOptions.GPU_BLOCK : 1;
    }
}
