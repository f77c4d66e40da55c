package dev.spriteatlas.options;

import static dev.spriteatlas.options.Parsers.FLAG;
import static dev.spriteatlas.options.Parsers.PATTERNS;
import static dev.spriteatlas.options.Parsers.TEXT;
import static dev.spriteatlas.options.Parsers.WORDS;
import static dev.spriteatlas.options.Parsers.choice;
import static dev.spriteatlas.options.Parsers.choices;
import static dev.spriteatlas.options.Parsers.integer;
import static dev.spriteatlas.options.Parsers.javaName;
import static dev.spriteatlas.options.Parsers.optional;
import static dev.spriteatlas.options.Parsers.orNone;
import static dev.spriteatlas.options.Scope.BUILD;
import static dev.spriteatlas.options.Scope.EXECUTION;
import static dev.spriteatlas.options.Scope.FOLDER;
import static dev.spriteatlas.options.Scope.FOLDER_ONLY;
import static dev.spriteatlas.options.Step.DRAW;
import static dev.spriteatlas.options.Step.ENCODE;
import static dev.spriteatlas.options.Step.EXPORT;
import static dev.spriteatlas.options.Step.MEASURE;
import static dev.spriteatlas.options.Step.NAME;
import static dev.spriteatlas.options.Step.PLAN;
import static dev.spriteatlas.options.Step.PUBLISH;
import static dev.spriteatlas.options.Step.SCAN;

import dev.spriteatlas.graphics.atlas.Direction;
import dev.spriteatlas.graphics.atlas.Filter;
import dev.spriteatlas.graphics.atlas.GpuContainer;
import dev.spriteatlas.graphics.atlas.GpuFormat;
import dev.spriteatlas.graphics.geometry.Pivot;
import dev.spriteatlas.graphics.geometry.Scale;
import dev.spriteatlas.graphics.geometry.Size;
import dev.spriteatlas.graphics.layout.Algorithm;
import dev.spriteatlas.support.diagnostics.FormatException;
import dev.spriteatlas.support.diagnostics.Limits;
import java.util.List;
import java.util.Optional;
import java.util.Set;

/**
 * The options of {@code pack}. A row is: name, parser, default, an example, where it can be set, and the steps that read
 * it. Paths are relative to the project where they lie in it, so that a moved checkout keeps its cache.
 */
public final class PackOptions {
    public static final OptionTable TABLE = new OptionTable();

    private static final int ANY = Integer.MAX_VALUE;
    private static final int GPU_BLOCK = 4;

    // Which files.
    public static final Option<String> SOURCE_DIRECTORY =
            TABLE.add("sourceDirectory", TEXT, "src/main/sprites", "src/main/sprites/ui", EXECUTION, SCAN);
    public static final Option<List<String>> INCLUDES = TABLE.add("includes", PATTERNS, "", "ui/**", BUILD, SCAN);
    public static final Option<List<String>> EXCLUDES = TABLE.add("excludes", PATTERNS, "", "ui/**", BUILD, SCAN);
    public static final Option<Boolean> FAIL_IF_EMPTY = TABLE.add("failIfEmpty", FLAG, "true", "false", BUILD, SCAN);

    public static final Option<Boolean> EXCLUDE = TABLE.add("exclude", FLAG, "false", "true", FOLDER_ONLY, SCAN);
    public static final Option<Set<AlsoRead>> ALSO_READ =
            TABLE.add("alsoRead", AlsoRead::parse, "", "all", FOLDER, SCAN, MEASURE);
    public static final Option<List<String>> STRIP_SUFFIXES =
            TABLE.add("stripSuffixes", Parsers::names, "", ".still", FOLDER, SCAN);

    public static final Option<List<Scale>> SCALES =
            TABLE.add("scales", Parsers::scales, "", "1, 0.5", BUILD, SCAN, PUBLISH);
    public static final Option<Optional<String>> NORMAL_MAP_SUFFIX =
            TABLE.add("normalMapSuffix", orNone(Parsers::normalised), "", "_n", BUILD, SCAN, NAME, ENCODE);

    // Which sprites a file holds.
    public static final Option<Resample> RESAMPLE =
            TABLE.add("resample", choice(Resample.class), "smooth", "nearest", FOLDER, MEASURE);
    public static final Option<Optional<Size>> GRID =
            TABLE.add("grid", orNone(Parsers::size), "", "4x4", FOLDER, MEASURE);
    public static final Option<Optional<Size>> CELLS =
            TABLE.add(GRID.alternative("cells", orNone(Parsers::columnsAndRows), "2x2"));
    public static final Option<Integer> GRID_MARGIN =
            TABLE.add("gridMargin", integer(0, Limits.SIDE), "0", "1", FOLDER, MEASURE);
    public static final Option<Integer> GRID_SPACING =
            TABLE.add("gridSpacing", integer(0, Limits.SIDE), "0", "1", FOLDER, MEASURE);
    public static final Option<GridOrder> GRID_ORDER =
            TABLE.add("gridOrder", choice(GridOrder.class), "rows", "columns", FOLDER, MEASURE);
    public static final Option<List<NamedRun>> ANIMATIONS =
            TABLE.add("animations", NamedRun::parseAll, "", "blink:1+0", FOLDER, MEASURE);
    public static final Option<Optional<Integer>> COLOR_KEY =
            TABLE.add("colorKey", orNone(Parsers::colour), "", "ff0000", FOLDER, MEASURE);
    public static final Option<Explode> EXPLODE =
            TABLE.add("explode", choice(Explode.class), "none", "slices", FOLDER, MEASURE);
    public static final Option<List<String>> EXCLUDE_LAYERS =
            TABLE.add("excludeLayers", Parsers::names, "", "guide*", FOLDER, MEASURE);
    public static final Option<Boolean> TRIM = TABLE.add("trim", FLAG, "false", "true", FOLDER, MEASURE);
    public static final Option<Integer> TRIM_THRESHOLD =
            TABLE.add("trimThreshold", integer(0, 254), "0", "200", FOLDER, MEASURE);
    public static final Option<Boolean> MERGE_DUPLICATES =
            TABLE.add("mergeDuplicates", FLAG, "false", "true", BUILD, MEASURE, PLAN);

    // What they are called.
    public static final Option<Boolean> FLATTEN_PATHS = TABLE.add("flattenPaths", FLAG, "false", "true", FOLDER, NAME);
    public static final Option<Set<Separator>> SEQUENCE_SEPARATORS =
            TABLE.add("sequenceSeparators", Separator::parse, "_", "-", FOLDER, NAME);
    public static final Option<Integer> FRAME_DURATION =
            TABLE.add("frameDuration", integer(1, ANY), "100", "40", FOLDER, NAME);
    public static final Option<PartName> PART_NAME =
            TABLE.add("partName", PartName::parse, "{folder}/{file}/{part}", "{part}", FOLDER, NAME);
    public static final Option<Direction> DIRECTION =
            TABLE.add("direction", choice(Direction.class), "forward", "pingpong", FOLDER, NAME);
    public static final Option<Integer> REPEAT = TABLE.add("repeat", Parsers::passes, "forever", "1", FOLDER, NAME);
    public static final Option<Optional<Pivot>> PIVOT =
            TABLE.add("pivot", orNone(Parsers::fractions), "", "0.5,1", FOLDER, NAME);

    // Where they go.
    public static final Option<Algorithm> ALGORITHM =
            TABLE.add("algorithm", choice(Algorithm.class), "shelf", "tight", BUILD, PLAN);
    public static final Option<Integer> PADDING =
            TABLE.add("padding", integer(0, Limits.SIDE / 2 - 1), "1", "2", BUILD, PLAN, DRAW);
    public static final Option<Optional<Integer>> WIDTH =
            TABLE.add("width", optional(integer(1, Limits.SIDE)), "", "512", BUILD, PLAN);
    public static final Option<Integer> MAX_WIDTH =
            TABLE.add("maxWidth", integer(1, Limits.SIDE), "4096", "64", BUILD, PLAN);
    public static final Option<Integer> MAX_HEIGHT =
            TABLE.add("maxHeight", integer(1, Limits.SIDE), "4096", "64", BUILD, PLAN);
    public static final Option<Optional<Integer>> MAX_PAGES =
            TABLE.add("maxPages", optional(integer(1, ANY)), "", "8", BUILD, PLAN);
    public static final Option<Boolean> POWER_OF_TWO = TABLE.add("powerOfTwo", FLAG, "true", "false", BUILD, PLAN);
    public static final Option<Boolean> ROTATE = TABLE.add("rotate", FLAG, "false", "true", FOLDER, PLAN);
    public static final Option<Integer> EXTRUDE = TABLE.add("extrude", integer(0, Limits.SIDE), "0", "1", FOLDER, PLAN);
    public static final Option<Boolean> BLEED = TABLE.add("bleed", FLAG, "false", "true", FOLDER, PLAN);

    public static final Option<Optional<String>> PAGE_GROUP =
            TABLE.add("pageGroup", orNone(Parsers::normalised), "", "level1", FOLDER, PLAN);
    public static final Option<Boolean> EDGE_PADDING = TABLE.add("edgePadding", FLAG, "true", "false", BUILD, PLAN);
    public static final Option<Boolean> SQUARE = TABLE.add("square", FLAG, "false", "true", BUILD, PLAN);
    public static final Option<Integer> MIN_WIDTH =
            TABLE.add("minWidth", integer(1, Limits.SIDE), "1", "1024", BUILD, PLAN);
    public static final Option<Integer> MIN_HEIGHT =
            TABLE.add("minHeight", integer(1, Limits.SIDE), "1", "1024", BUILD, PLAN);

    // The pages.
    public static final Option<PageFormat> PAGE_FORMAT =
            TABLE.add("pageFormat", choice(PageFormat.class), "png", "png8", BUILD, ENCODE);
    public static final Option<Optional<Integer>> QUALITY =
            TABLE.add("quality", Parsers::quality, "lossless", "80", BUILD, ENCODE);
    public static final Option<Compression> COMPRESSION =
            TABLE.add("compression", choice(Compression.class), "fast", "small", BUILD, PLAN, ENCODE);
    public static final Option<Boolean> PREMULTIPLY_ALPHA =
            TABLE.add("premultiplyAlpha", FLAG, "false", "true", BUILD, DRAW, ENCODE, EXPORT);
    public static final Option<Filter> FILTER =
            TABLE.add("filter", choice(Filter.class), "nearest", "mipmap", BUILD, ENCODE, EXPORT);
    public static final Option<Set<GpuFormat>> GPU_FORMATS =
            TABLE.add("gpuFormats", choices(GpuFormat.class), "", "astc", BUILD, PLAN, ENCODE);
    public static final Option<GpuContainer> GPU_CONTAINER =
            TABLE.add("gpuContainer", choice(GpuContainer.class), "ktx2", "ktx", BUILD, ENCODE);

    // What describes them.
    public static final Option<List<String>> FORMATS = TABLE.add("formats", WORDS, "", "libgdx", BUILD, PLAN, EXPORT);
    public static final Option<List<String>> TEMPLATES = TABLE.add(
            "templates",
            text -> text.lines().map(String::strip).toList(),
            "",
            "src/main/atlas.lua.mustache",
            BUILD,
            EXPORT);
    public static final Option<Optional<String>> JAVA_CLASS = TABLE.add(
            "javaClass",
            optional(javaName("a qualified Java class name, such as com.example.game.Sprites")),
            "",
            "game.Sprites",
            EXECUTION,
            EXPORT);
    public static final Option<Optional<String>> RUNTIME_PACKAGE = TABLE.add(
            "runtimePackage",
            optional(javaName("a Java package name, such as com.example.game.atlas")),
            "",
            "game.atlas",
            EXECUTION,
            EXPORT);
    public static final Option<Set<RuntimeAdapter>> RUNTIME_ADAPTERS =
            TABLE.add("runtimeAdapters", choices(RuntimeAdapter.class), "", "java2d", BUILD, EXPORT);
    public static final Option<Boolean> PREVIEW = TABLE.add("preview", FLAG, "false", "true", BUILD, EXPORT);

    // Where it is all written, and how.
    public static final Option<String> ATLAS_NAME =
            TABLE.add("name", Parsers::atlasName, "atlas", "gfx/ui", EXECUTION, EXPORT, PUBLISH);
    public static final Option<Boolean> HASH_NAMES = TABLE.add("hashNames", FLAG, "false", "true", BUILD, PUBLISH);
    public static final Option<String> OUTPUT_DIRECTORY =
            TABLE.add("outputDirectory", TEXT, "target/classes", "target/classes/gfx", EXECUTION, PUBLISH);
    public static final Option<Optional<Integer>> THREADS =
            TABLE.add("threads", optional(integer(1, ANY)), "", "1", BUILD);

    private PackOptions() {}

    /** The limits that the rows put on each other. See {@link OptionRule}. */
    public static void checkCombination(Option<?> option, Options options) throws FormatException {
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
        if (option == GPU_FORMATS && Math.min(options.get(MAX_WIDTH), options.get(MAX_HEIGHT)) < block(options)) {
            throw FormatException.of("needs ", MAX_WIDTH, " and ", MAX_HEIGHT, " of at least " + GPU_BLOCK);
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

    /** Those of the variants, of which there is always one. */
    public static List<Scale> variants(Options options) {
        return options.get(SCALES).isEmpty() ? List.of(Scale.ONE) : options.get(SCALES);
    }

    /** Slots and pages are multiples of this many pixels. */
    public static int block(Options options) {
        return options.get(GPU_FORMATS).isEmpty() ? 1 : GPU_BLOCK;
    }
}
