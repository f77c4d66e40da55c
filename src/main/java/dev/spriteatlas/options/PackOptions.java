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
import static dev.spriteatlas.options.Scope.KEYED;
import static dev.spriteatlas.options.Step.DRAW;
import static dev.spriteatlas.options.Step.ENCODE;
import static dev.spriteatlas.options.Step.EXPORT;
import static dev.spriteatlas.options.Step.FONT;
import static dev.spriteatlas.options.Step.MEASURE;
import static dev.spriteatlas.options.Step.NAME;
import static dev.spriteatlas.options.Step.PLAN;
import static dev.spriteatlas.options.Step.PUBLISH;
import static dev.spriteatlas.options.Step.SCAN;

import dev.spriteatlas.graphics.atlas.Direction;
import dev.spriteatlas.graphics.atlas.Filter;
import dev.spriteatlas.graphics.atlas.GpuContainer;
import dev.spriteatlas.graphics.atlas.GpuFormat;
import dev.spriteatlas.graphics.geometry.Borders;
import dev.spriteatlas.graphics.geometry.Box;
import dev.spriteatlas.graphics.geometry.Scale;
import dev.spriteatlas.graphics.geometry.Size;
import dev.spriteatlas.graphics.layout.Algorithm;
import dev.spriteatlas.support.diagnostics.Limits;
import java.util.List;
import java.util.Optional;
import java.util.Set;

/**
 * The options of {@code pack}. A row is: name, parser, default, an example, where it can be set, the steps that read
 * it, and its help. Paths are relative to the project where they lie in it, so that a moved checkout keeps its cache.
 */
public final class PackOptions {
    public static final OptionTable TABLE = new OptionTable();

    private static final int ANY = Integer.MAX_VALUE;
    static final int GPU_BLOCK = 4;

    // Which files.
    public static final Option<String> SOURCE_DIRECTORY = TABLE.row(
                    "sourceDirectory", TEXT, "src/main/sprites", "src/main/sprites/ui", EXECUTION, SCAN)
            .help("The folder of sprites, which is scanned recursively.");
    public static final Option<List<String>> INCLUDES = TABLE.row("includes", PATTERNS, "", "ui/**", BUILD, SCAN)
            .help("Ant patterns of the files to pack. By default, every supported image.");
    public static final Option<List<String>> EXCLUDES = TABLE.row("excludes", PATTERNS, "", "ui/**", BUILD, SCAN)
            .help("Ant patterns of files to leave out. SCM and hidden files are always left out.");
    public static final Option<Boolean> FAIL_IF_EMPTY = TABLE.row("failIfEmpty", FLAG, "true", "false", BUILD, SCAN)
            .help("Fails on a missing or empty source directory.");

    public static final Option<Boolean> EXCLUDE =
            TABLE.row("exclude", FLAG, "false", "true", FOLDER_ONLY, SCAN).help("Leaves a file out.");
    public static final Option<Set<AlsoRead>> ALSO_READ = TABLE.row(
                    "alsoRead", AlsoRead::parse, "all", "none", FOLDER, SCAN, MEASURE)
            .help(
                    "What to read beside PNG, JPEG, BMP, Aseprite and a GIF's first frame: any of frames, sheets, webp, svg,"
                            + " psd, tga and fonts; or all, or none.");
    public static final Option<List<String>> STRIP_SUFFIXES = TABLE.row(
                    "stripSuffixes", Parsers::names, "", ".still", FOLDER, SCAN)
            .help("Endings to cut from file names, before .9 or a frame number is looked for.");

    public static final Option<List<Scale>> SCALES = TABLE.row(
                    "scales", Parsers::scales, "", "1, 0.5", BUILD, SCAN, PUBLISH)
            .help(
                    "Bakes a variant for each scale, as in 1, 0.5, 2. A file named like x@2x.png is then art at that scale.");
    public static final Option<Optional<String>> NORMAL_MAP_SUFFIX = TABLE.row(
                    "normalMapSuffix", orNone(Parsers::normalised), "", "_n", BUILD, SCAN, MEASURE, NAME, ENCODE)
            .help("With _n, x_n is no sprite but the normal map of x.");

    // Which fonts.

    public static final Option<List<Integer>> FONT_SIZES = TABLE.row(
                    "fontSizes", Parsers::fontSizes, "", "12, 28", FOLDER, SCAN, FONT)
            .help("Makes a font of each TTF or OTF file at each of these sizes, in pixels to the em, as in 12, 28.");
    public static final Option<Characters> CHARACTERS = TABLE.row(
                    "characters", Characters::parse, "", "U+0030-0039", FOLDER, FONT)
            .help(
                    "The characters to render: any of ascii, latin1, ranges such as U+0400-04FF, and text in double quotes."
                            + " By default, what the font has of Latin-1 and of the usual punctuation.");
    public static final Option<List<String>> CHARACTERS_FROM = TABLE.row(
                    "charactersFrom",
                    text -> text.lines().map(String::strip).toList(),
                    "",
                    "src/main/resources/i18n",
                    BUILD,
                    SCAN)
            .help("UTF-8 files or folders, such as translations, whose characters are rendered too.");
    public static final Option<FontStyle> FONT_STYLE = TABLE.row(
                    "fontStyle", choice(FontStyle.class), "smooth", "sdf", FOLDER, FONT)
            .help("smooth; crisp for pixel fonts; or sdf for a distance field.");
    public static final Option<Characters> GLYPHS = TABLE.row(
                    "glyphs", Characters::parse, "", "\"0\"", FOLDER, SCAN, FONT)
            .help("Makes a font of a file with a grid. Its cells hold these characters, written as for characters.");

    // Which sprites a file holds.
    public static final Option<Optional<Resample>> RESAMPLE = TABLE.row(
                    "resample", optional(choice(Resample.class)), "", "nearest", FOLDER, FONT, MEASURE)
            .help(
                    "How sprites are scaled: smooth or nearest. By default nearest where the filter is nearest and a sprite"
                            + " is enlarged by a whole number, and otherwise smooth.");
    public static final Option<Optional<Size>> GRID = TABLE.row(
                    "grid", orNone(Parsers::size), "", "4x4", FOLDER, MEASURE)
            .help("Cuts each image into cells of this size, such as 16x16.");
    public static final Option<Optional<Cells>> CELLS = TABLE.alternativeTo(GRID, "cells", orNone(Cells::parse), "2x2")
            .help(
                    "Cuts each image into this many columns and rows, such as 4x2. auto finds the grid, and islands cuts at transparent gaps. Of this and grid, the later wins.");
    public static final Option<Size> GRID_MARGIN = TABLE.row("gridMargin", Parsers::gap, "0", "1", FOLDER, MEASURE)
            .help("The pixels around all the cells of a grid.");
    public static final Option<Size> GRID_SPACING = TABLE.row("gridSpacing", Parsers::gap, "0", "1", FOLDER, MEASURE)
            .help("The pixels between the cells of a grid.");
    public static final Option<GridOrder> GRID_ORDER = TABLE.row(
                    "gridOrder", choice(GridOrder.class), "rows", "columns", FOLDER, MEASURE)
            .help("Whether cells are numbered along rows or down columns.");
    public static final Option<List<NamedRun>> ANIMATIONS = TABLE.row(
                    "animations", NamedRun::parseAll, "", "blink:1+0", FOLDER, MEASURE)
            .help("Names runs of each file's cells or frames, as in walk:0-3, hit:7+9+7, idle:row1, down:column0.");
    public static final Option<Optional<Integer>> COLOR_KEY = TABLE.row(
                    "colorKey", orNone(Parsers::colour), "", "ff0000", FOLDER, MEASURE)
            .help("A colour that becomes transparent, such as ff00ff.");
    public static final Option<Explode> EXPLODE = TABLE.row(
                    "explode", choice(Explode.class), "none", "slices", FOLDER, MEASURE)
            .help("slices or layers makes a sprite of each slice or top-level layer of an Aseprite file.");
    public static final Option<List<String>> EXCLUDE_LAYERS = TABLE.row(
                    "excludeLayers", Parsers::names, "", "guide*", FOLDER, MEASURE)
            .help("Patterns of the names of Aseprite layers or groups to leave out.");
    public static final Option<Optional<Box>> REGION = TABLE.row(
                    "region", orNone(Parsers::box), "", "0, 0, 2, 2", KEYED, MEASURE)
            .help("Cuts a part out of a picture.");
    public static final Option<Optional<Box>> SLICE = TABLE.row(
                    "slice", orNone(Parsers::box), "", "1, 1, 2, 2", KEYED, NAME)
            .help("Marks a rectangle in a sprite, such as a hit box.");
    public static final Option<Optional<List<EditStep>>> COPY = TABLE.row(
                    "copy", EditSteps::parseCopy, "none", "flip x", KEYED, SCAN)
            .help("Reads a file again under another name, with more steps.");
    public static final Option<Optional<Borders>> SPLIT = TABLE.row(
                    "split", orNone(Parsers::borders), "", "1, 1, 1, 1", FOLDER, MEASURE)
            .help("Makes a nine-patch with these borders in pixels: left, right, top, bottom.");
    public static final Option<Optional<Borders>> PAD = TABLE.row(
                    "pad", orNone(Parsers::borders), "", "2, 1, 1, 1", FOLDER, MEASURE)
            .help("The pixels around a nine-patch's content: left, right, top, bottom.");
    public static final Option<List<EditStep>> EDIT = TABLE.row(
                    "edit", EditSteps::parse, "", "turn 90", FOLDER, FONT, MEASURE)
            .help(
                    "Steps that change each sprite, in order: turn 90, flip x, crop 0 4 16 12, recolor 3050c0 c03030, outline 1 000000.");
    public static final Option<Boolean> TRIM = TABLE.row("trim", FLAG, "false", "true", FOLDER, MEASURE)
            .help("Cuts fully transparent margins. The manifest and exports say what was cut.");
    public static final Option<Integer> TRIM_THRESHOLD = TABLE.row(
                    "trimThreshold", integer(0, 254), "0", "200", FOLDER, MEASURE)
            .help("With trim, alpha up to this counts as margin.");
    public static final Option<Boolean> MERGE_DUPLICATES = TABLE.row(
                    "mergeDuplicates", FLAG, "false", "true", BUILD, MEASURE, PLAN)
            .help("Lets identical images share one slot.");

    // What they are called.
    public static final Option<Boolean> FLATTEN_PATHS =
            TABLE.row("flattenPaths", FLAG, "false", "true", FOLDER, NAME).help("Drops the folders from sprite names.");
    public static final Option<Set<Separator>> SEQUENCE_SEPARATORS = TABLE.row(
                    "sequenceSeparators", Separator::parse, "any", "-", FOLDER, NAME)
            .help("What stands before the frame number in the files of an animation: some of _, -, ., space,"
                    + " (), folder and bare (nothing); or any, or none.");
    public static final Option<List<Integer>> FRAME_DURATION = TABLE.row(
                    "frameDuration", Parsers::durations, "100", "40", FOLDER, NAME)
            .help(
                    "The milliseconds for each frame of an animation made of numbered files or of cells: one number, or one for each frame.");
    public static final Option<PartName> PART_NAME = TABLE.row(
                    "partName", PartName::parse, "{folder}/{file}/{part}", "{part}", FOLDER, NAME)
            .help("The name of an exploded part or of a sheet's region, made of {folder}, {file} and {part}.");
    public static final Option<Direction> DIRECTION = TABLE.row(
                    "direction", choice(Direction.class), "forward", "pingpong", FOLDER, NAME)
            .help("forward, reverse, pingpong or pingpong-reverse, where the source does not say.");
    public static final Option<Integer> REPEAT = TABLE.row("repeat", Parsers::passes, "forever", "1", FOLDER, NAME)
            .help("The number of passes of an animation whose source does not say, or forever.");
    public static final Option<Optional<GivenPivot>> PIVOT = TABLE.row(
                    "pivot", orNone(GivenPivot::parse), "", "0.5,1", FOLDER, NAME)
            .help(
                    "Every sprite's pivot from its top left, as x,y in fractions of its untrimmed size, or in pixels as in 44px,65px.");

    // Where they go.
    public static final Option<Algorithm> ALGORITHM = TABLE.row(
                    "algorithm", choice(Algorithm.class), "shelf", "tight", BUILD, PLAN)
            .help("shelf, which is simple to predict, or tight, which wastes almost nothing.");
    public static final Option<Integer> PADDING = TABLE.row(
                    "padding", integer(0, Limits.SIDE / 2 - 1), "1", "2", BUILD, PLAN, DRAW)
            .derived(
                    PackOptions::usualPadding,
                    "The pixels on each side of each sprite. By default 4 for mipmaps, and otherwise 1.");
    public static final Option<Optional<Integer>> WIDTH = TABLE.row(
                    "width", optional(integer(1, Limits.SIDE)), "", "512", BUILD, PLAN)
            .help(
                    "Fixes the width of every page, and overrides maxWidth. By default the smallest page is searched for.");
    public static final Option<Integer> MAX_WIDTH = TABLE.row(
                    "maxWidth", integer(1, Limits.SIDE), "4096", "64", BUILD, PLAN)
            .help("The widest page.");
    public static final Option<Integer> MAX_HEIGHT = TABLE.row(
                    "maxHeight", integer(1, Limits.SIDE), "4096", "64", BUILD, PLAN)
            .help("The tallest page. What does not fit goes to the next page.");
    public static final Option<Optional<Integer>> MAX_PAGES = TABLE.row(
                    "maxPages", optional(integer(1, ANY)), "", "8", BUILD, PLAN)
            .help("A budget: more pages fail the build. By default there is none.");
    public static final Option<Boolean> POWER_OF_TWO = TABLE.row("powerOfTwo", FLAG, "true", "false", BUILD, PLAN)
            .help("Rounds page sizes up to powers of two. If false, each page is cropped to what it uses.");
    public static final Option<Boolean> ROTATE = TABLE.row("rotate", FLAG, "false", "true", FOLDER, PLAN)
            .help("Lets the tight algorithm turn sprites by 90 degrees.");
    public static final Option<Integer> EXTRUDE = TABLE.row("extrude", integer(0, Limits.SIDE), "0", "1", FOLDER, PLAN)
            .derived(
                    PackOptions::usualExtrusion,
                    "How many times edge pixels are repeated into the padding. By default they fill it, if there are"
                            + " formats, runtimeAdapters or a filter other than nearest.");
    public static final Option<Boolean> BLEED = TABLE.row("bleed", FLAG, "false", "true", FOLDER, PLAN)
            .derived(
                    PackOptions::usuallyBleeds,
                    "Spreads colour under transparent pixels, so that filtering leaves no dark fringe. By default it is"
                            + " on with a filter other than nearest, unless the pages are premultiplied.");

    public static final Option<Optional<String>> PAGE_GROUP = TABLE.row(
                    "pageGroup", orNone(Parsers::normalised), "", "level1", FOLDER, PLAN)
            .help("Sprites of one group get pages of their own. It is meant for an atlas.properties.");
    public static final Option<Boolean> EDGE_PADDING = TABLE.row("edgePadding", FLAG, "true", "false", BUILD, PLAN)
            .help("If false, there is no padding along a page's edges.");
    public static final Option<Boolean> SQUARE =
            TABLE.row("square", FLAG, "false", "true", BUILD, PLAN).help("Makes every page square.");
    public static final Option<Integer> MIN_WIDTH = TABLE.row(
                    "minWidth", integer(1, Limits.SIDE), "1", "1024", BUILD, PLAN)
            .help("The narrowest page.");
    public static final Option<Integer> MIN_HEIGHT = TABLE.row(
                    "minHeight", integer(1, Limits.SIDE), "1", "1024", BUILD, PLAN)
            .help("The lowest page.");

    public static final Option<Optional<String>> KEEP_LAYOUT = TABLE.row(
                    "keepLayout", optional(TEXT), "", "release/atlas.manifest", BUILD, PLAN)
            .help("The manifest of an earlier release. Its sprites keep their places, so that a patch stays small.");

    // The pages.
    public static final Option<PageFormat> PAGE_FORMAT = TABLE.row(
                    "pageFormat", choice(PageFormat.class), "png", "png8", BUILD, ENCODE)
            .help("png, png8, which has at most 256 colours, or webp.");
    public static final Option<Optional<Integer>> QUALITY = TABLE.row(
                    "quality", Parsers::quality, "lossless", "80", BUILD, ENCODE)
            .help("For webp: from 1 to 100, or lossless.");
    public static final Option<Compression> COMPRESSION = TABLE.row(
                    "compression", choice(Compression.class), "fast", "small", BUILD, PLAN, ENCODE)
            .help("fast, or small, which spends time on bytes and changes no pixel.");
    public static final Option<Boolean> PREMULTIPLY_ALPHA = TABLE.row(
                    "premultiplyAlpha", FLAG, "false", "true", BUILD, DRAW, ENCODE, EXPORT)
            .help("Multiplies colour by alpha.");
    public static final Option<Filter> FILTER = TABLE.row(
                    "filter", choice(Filter.class), "nearest", "mipmap", BUILD, FONT, MEASURE, PLAN, ENCODE, EXPORT)
            .help(
                    "The texture filter that the game draws with: nearest, linear or mipmap. The sprites are prepared for it.");
    public static final Option<Set<GpuFormat>> GPU_FORMATS = TABLE.row(
                    "gpuFormats", choices(GpuFormat.class), "", "astc", BUILD, PLAN, ENCODE)
            .help("GPU textures to write beside each page: any of bc7, bc3, etc2 and astc.");
    public static final Option<GpuContainer> GPU_CONTAINER = TABLE.row(
                    "gpuContainer", choice(GpuContainer.class), "ktx2", "ktx", BUILD, ENCODE)
            .help("The file format of GPU textures: ktx2, or ktx, which libGDX reads.");

    // What describes them.
    public static final Option<List<String>> FORMATS = TABLE.row("formats", WORDS, "", "libgdx", BUILD, PLAN, EXPORT)
            .help("Exports to write beside the manifest: any of libgdx, pixi, phaser, starling and css, or the id of an"
                    + " exporter in another jar.");
    public static final Option<List<String>> TEMPLATES = TABLE.row(
                    "templates",
                    text -> text.lines().map(String::strip).toList(),
                    "",
                    "src/main/atlas.lua.mustache",
                    BUILD,
                    EXPORT)
            .help("Mustache files. One named anything.lua.mustache writes a .lua file beside the manifest.");
    public static final Option<Optional<String>> JAVA_CLASS = TABLE.row(
                    "javaClass",
                    optional(javaName("a qualified Java class name, such as com.example.game.Sprites")),
                    "",
                    "game.Sprites",
                    EXECUTION,
                    EXPORT)
            .help("The qualified name of a class to generate, with a constant for each sprite and animation.");
    public static final Option<Optional<String>> RUNTIME_PACKAGE = TABLE.row(
                    "runtimePackage",
                    optional(javaName("a Java package name, such as com.example.game.atlas")),
                    "",
                    "game.atlas",
                    EXECUTION,
                    EXPORT)
            .help(
                    "The package in which to generate the reader of manifests and bundles. Several atlases may share it.");
    public static final Option<Set<RuntimeAdapter>> RUNTIME_ADAPTERS = TABLE.row(
                    "runtimeAdapters", choices(RuntimeAdapter.class), "", "java2d", BUILD, EXPORT)
            .help("Classes to generate for graphics libraries: any of java2d, javafx, libgdx and libgdx-atlas.");
    public static final Option<Boolean> PREVIEW = TABLE.row("preview", FLAG, "false", "true", BUILD, EXPORT)
            .help("Writes a web page that shows the atlas into the build directory, as atlas/name.html.");

    // Where it is all written, and how.
    public static final Option<String> ATLAS_NAME = TABLE.row(
                    "name", Parsers::atlasName, "atlas", "gfx/ui", EXECUTION, EXPORT, PUBLISH)
            .help(
                    "The name of the atlas's files: ui gives ui.manifest, ui.png, ui-2.png and so on. It may hold slashes.");
    public static final Option<Boolean> HASH_NAMES = TABLE.row("hashNames", FLAG, "false", "true", BUILD, PUBLISH)
            .help("Puts the hash of each page file's content in its name, for web caches.");
    public static final Option<String> OUTPUT_DIRECTORY = TABLE.row(
                    "outputDirectory", TEXT, "target/classes", "target/classes/gfx", EXECUTION, PUBLISH)
            .help("Where the pages, the manifest and the exports go.");
    public static final Option<Optional<Integer>> THREADS = TABLE.row(
                    "threads", optional(integer(1, ANY)), "", "1", BUILD)
            .help("The number of threads. By default, one for each core. The outputs do not depend on it.");

    public static final Option<Boolean> FAIL_ON_WARNING = TABLE.row("failOnWarning", FLAG, "false", "true", BUILD)
            .help(
                    "Fails the build if there is any warning, also one that an up-to-date build only repeats. It is meant for CI.");

    private PackOptions() {}

    /** A pixel of the second mipmap level covers four pixels of the page. */
    private static int usualPadding(Options options) {
        return options.get(FILTER) == Filter.MIPMAP ? 4 : 1;
    }

    /** An engine may sample just outside a sprite, whatever filter the atlas names. */
    private static int usualExtrusion(Options options) {
        boolean isForAnEngine = !options.get(FORMATS).isEmpty()
                || !options.get(RUNTIME_ADAPTERS).isEmpty();
        return isForAnEngine || isFiltered(options) ? options.get(PADDING) : 0;
    }

    private static boolean usuallyBleeds(Options options) {
        return isFiltered(options) && !options.get(PREMULTIPLY_ALPHA);
    }

    /** Whether the game mixes neighbouring pixels when it draws. */
    public static boolean isFiltered(Options options) {
        return options.get(FILTER) != Filter.NEAREST;
    }

    /** How art at one scale is brought to another. */
    public static Resample resampling(Options options, Scale from, Scale to) {
        boolean isWholeMultiple = to.toDecimal().remainder(from.toDecimal()).signum() == 0;
        return options.get(RESAMPLE)
                .orElse(isWholeMultiple && !isFiltered(options) ? Resample.NEAREST : Resample.SMOOTH);
    }

    /** The scale of each variant. Without {@code scales} there is one variant, at scale 1. */
    public static List<Scale> variants(Options options) {
        return options.get(SCALES).isEmpty() ? List.of(Scale.ONE) : options.get(SCALES);
    }

    /** Whether the game has a {@code LiveAtlas}, which loads the libgdx export. */
    public static boolean hasLiveAtlas(Options options) {
        return options.get(RUNTIME_ADAPTERS).contains(RuntimeAdapter.LIBGDX_ATLAS);
    }

    /** Slots and pages are multiples of this many pixels. A mipmap's pixel that lay on two slots would mix their sprites. */
    public static int block(Options options) {
        int padding = options.get(PADDING);
        boolean forMipmaps = options.get(FILTER) == Filter.MIPMAP && padding > 0 && padding % GPU_BLOCK == 0;
        return forMipmaps || !options.get(GPU_FORMATS).isEmpty() ? GPU_BLOCK : 1;
    }
}
