package dev.spriteatlas.options;

import static dev.spriteatlas.options.Parsers.FLAG;
import static dev.spriteatlas.options.Parsers.PATTERNS;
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
                    "sourceDirectory", Parsers.PATH, "src/main/sprites", "src/main/sprites/ui", EXECUTION, SCAN)
            .help("The folder of sprites, with its subfolders.");
    public static final Option<List<String>> INCLUDES = TABLE.row("includes", PATTERNS, "", "ui/**", BUILD, SCAN)
            .help("Ant [patterns](#patterns) of the files to pack. By default, all.");
    public static final Option<List<String>> EXCLUDES = TABLE.row("excludes", PATTERNS, "", "ui/**", BUILD, SCAN)
            .help("Ant [patterns](#patterns) of the files to leave out. SCM and hidden files are always left out.");
    public static final Option<Boolean> FAIL_IF_EMPTY = TABLE.row("failIfEmpty", FLAG, "true", "false", BUILD, SCAN)
            .help(
                    "Fails the build if there are no sprites. If false, no atlas is written, and a source folder that does not exist gives a warning that names it. A project with the packaging `pom` and no source folder is skipped either way.");

    public static final Option<Boolean> EXCLUDE =
            TABLE.row("exclude", FLAG, "false", "true", FOLDER_ONLY, SCAN).help("Leaves a file out.");
    public static final Option<Set<AlsoRead>> ALSO_READ = TABLE.row(
                    "alsoRead", Parsers.list(AlsoRead::parse), "all", "none", FOLDER, SCAN, MEASURE)
            .help(
                    Topic.SOURCES,
                    "Narrows what is read to some of `frames` (of animated images), `sheets`, `webp`, `svg`, `psd`, `tga` and `fonts` (BMFont files); or to `none` of these.");
    public static final Option<List<String>> STRIP_SUFFIXES = TABLE.row(
                    "stripSuffixes", Parsers.list(Parsers::names), "", ".still", FOLDER, SCAN)
            .help(Topic.SOURCES, "Endings to cut from file names: `.still, .anim`.");

    public static final Option<List<Scale>> SCALES = TABLE.row(
                    "scales", Parsers.list(Parsers::scales), "", "1, 0.5", BUILD, SCAN, PUBLISH)
            .help(
                    Topic.PAGES,
                    "Bakes a variant at each of these scales: `1, 0.5, 2`. A file named like `x@2x.png` is then art at that scale.");
    public static final Option<Optional<String>> NORMAL_MAP_SUFFIX = TABLE.row(
                    "normalMapSuffix", orNone(Parsers::normalised), "", "_n", BUILD, SCAN, MEASURE, NAME, ENCODE)
            .help(Topic.PAGES, "If set to `_n`, `hero_n.png` is the normal map of `hero.png`.");

    // Which fonts.

    public static final Option<List<Integer>> FONT_SIZES = TABLE.row(
                    "fontSizes", Parsers::fontSizes, "", "12, 28", FOLDER, SCAN, FONT)
            .help(
                    Topic.FONTS,
                    "Makes a font of each TTF or OTF at each of these sizes, in pixels to the em: `12, 28`.");
    public static final Option<Characters> CHARACTERS = TABLE.row(
                    "characters", Characters::parse, "", "U+0030-0039", FOLDER, FONT)
            .help(
                    Topic.FONTS,
                    "The characters to render: `ascii`, `latin1`, ranges such as `U+0400-04FF`, and text in double quotes. By default, what the font has of Latin-1 and of `‘ ’ “ ” – — … €`.");
    public static final Option<List<String>> CHARACTERS_FROM = TABLE.row(
                    "charactersFrom", Parsers.PATHS, "", "src/main/resources/i18n", FOLDER, SCAN)
            .help(Topic.FONTS, "Files or folders of translations, whose characters are rendered too.");
    public static final Option<List<String>> FALLBACK = TABLE.row(
                    "fallback", Parsers.PATHS, "", "src/main/fonts/cjk.ttf", FOLDER, SCAN)
            .help(Topic.FONTS, "Other font files, in order, for the characters that a font lacks.");
    public static final Option<Optional<String>> GLYPH = TABLE.row(
                    "glyph", orNone(Parsers::normalised), "", "hud/heart", KEYED, FONT)
            .help("Makes a sprite a character of a font.");
    public static final Option<FontStyle> FONT_STYLE = TABLE.row(
                    "fontStyle", choice(FontStyle.class), "smooth", "sdf", FOLDER, FONT)
            .help(Topic.FONTS, "`smooth`; `crisp` for pixel fonts; `sdf` for a distance field.");
    public static final Option<Integer> FONT_WEIGHT = TABLE.row(
                    "fontWeight", integer(1, 1000), "400", "700", FOLDER, FONT)
            .help(Topic.FONTS, "The weight of a variable font: 400 is regular, and 700 is bold.");
    public static final Option<Characters> GLYPHS = TABLE.row(
                    "glyphs", Characters::parse, "", "\"0\"", FOLDER, SCAN, FONT)
            .help(Topic.FONTS, "Makes a font of a picture with a grid, whose cells hold these characters.");

    // Which sprites a file holds.
    public static final Option<Optional<Resample>> RESAMPLE = TABLE.row(
                    "resample", optional(choice(Resample.class)), "", "nearest", FOLDER, FONT, MEASURE)
            .help(
                    Topic.PAGES,
                    "How sprites are scaled: `smooth` mixes colours, and `nearest` does not. By default, `nearest` for an enlargement by a whole number with `filter=nearest`; otherwise `smooth`.");
    public static final Option<Optional<Size>> GRID = TABLE.row(
                    "grid", orNone(Parsers::size), "", "4x4", FOLDER, MEASURE)
            .help(Topic.SOURCES, "Cuts an image into cells of this size: `16x16`.");
    public static final Option<Optional<Cells>> CELLS = TABLE.alternativeTo(GRID, "cells", orNone(Cells::parse), "2x2")
            .help(
                    Topic.SOURCES,
                    "Cuts an image into this many columns and rows: `4x2`. `auto` and `islands` [find the cells](shaping.md#finding-cells). Of this and `grid`, the later wins.");
    public static final Option<Size> GRID_MARGIN = TABLE.row("gridMargin", Parsers::gap, "0", "1", FOLDER, MEASURE)
            .help(Topic.SOURCES, "The pixels around the whole grid. `1x3` gives them across and down.");
    public static final Option<Size> GRID_SPACING = TABLE.row("gridSpacing", Parsers::gap, "0", "1", FOLDER, MEASURE)
            .help(Topic.SOURCES, "The pixels between the cells of a grid. `1x3` gives them across and down.");
    public static final Option<GridOrder> GRID_ORDER = TABLE.row(
                    "gridOrder", choice(GridOrder.class), "rows", "columns", FOLDER, MEASURE)
            .help(Topic.SOURCES, "Numbers the cells along `rows` or down `columns`.");
    public static final Option<List<NamedRun>> ANIMATIONS = TABLE.row(
                    "animations", Parsers.list(NamedRun::parseAll), "", "blink:1+0", FOLDER, MEASURE)
            .help(Topic.SOURCES, "Makes named animations from a file's cells or frames: `walk:0-3, idle:row1`.");
    public static final Option<Optional<Integer>> COLOR_KEY = TABLE.row(
                    "colorKey", orNone(Parsers::colour), "", "ff0000", FOLDER, MEASURE)
            .help(Topic.SOURCES, "A colour that becomes transparent: `ff00ff`.");
    public static final Option<Explode> EXPLODE = TABLE.row(
                    "explode", choice(Explode.class), "none", "slices", FOLDER, MEASURE)
            .help(
                    Topic.SOURCES,
                    "`slices` or `layers` makes a sprite of each slice or top-level layer of an Aseprite file.");
    public static final Option<List<String>> EXCLUDE_LAYERS = TABLE.row(
                    "excludeLayers", Parsers.list(Parsers::names), "", "guide*", FOLDER, MEASURE)
            .help(Topic.SOURCES, "Patterns of the Aseprite layers or groups to leave out.");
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
            .help(
                    Topic.DRAWING,
                    "The borders of a [nine-patch](sources.md#nine-patches) that has no frame, in pixels: `left, right, top, bottom`.");
    public static final Option<Optional<Borders>> PAD = TABLE.row(
                    "pad", orNone(Parsers::borders), "", "2, 1, 1, 1", FOLDER, MEASURE)
            .help(
                    Topic.DRAWING,
                    "The borders around a [nine-patch](sources.md#nine-patches)'s content, in pixels: `left, right, top, bottom`.");
    public static final Option<List<EditStep>> EDIT = TABLE.row(
                    "edit", EditSteps::parse, "", "turn 90", FOLDER, FONT, MEASURE)
            .help(
                    Topic.DRAWING,
                    "[Steps](shaping.md#edits) that change each sprite, in order: `turn 90`, `flip x`, `crop 0 4 16 12`, `trim`, `recolor 3050c0 c03030`, `outline 1 000000`, `shadow 0 2 000000`, `canvas 48 48 bottom`.");
    public static final Option<Boolean> TRIM = TABLE.row("trim", FLAG, "false", "true", FOLDER, MEASURE)
            .help(
                    Topic.LAYOUT,
                    "Cuts off transparent margins. With a `filter` other than `nearest`, a rim of one pixel stays. A blank sprite is cut to one pixel, and the manifest keeps its full size.");
    public static final Option<Integer> TRIM_THRESHOLD = TABLE.row(
                    "trimThreshold", integer(0, 254), "0", "200", FOLDER, MEASURE)
            .help(Topic.LAYOUT, "`trim` treats pixels with at most this alpha as transparent.");
    public static final Option<Boolean> MERGE_DUPLICATES = TABLE.row(
                    "mergeDuplicates", FLAG, "false", "true", BUILD, MEASURE, PLAN)
            .help(Topic.LAYOUT, "Sprites that are identical after trimming share one slot.");

    // What they are called.
    public static final Option<Boolean> FLATTEN_PATHS = TABLE.row("flattenPaths", FLAG, "false", "true", FOLDER, NAME)
            .help(Topic.SOURCES, "Drops the folders from sprite names: `ui/ok` becomes `ok`.");
    public static final Option<Set<Separator>> SEQUENCE_SEPARATORS = TABLE.row(
                    "sequenceSeparators", Parsers.list(Separator::parse), "any", "-", FOLDER, NAME)
            .help(
                    Topic.SOURCES,
                    "What may come before the [frame number](sources.md#numbered-files) in a file name such as `walk_0`: some of `_`, `-`, `.`, `space`, `()`, `folder` and `bare` (nothing); or `any`, or `none`.");
    public static final Option<List<Integer>> FRAME_DURATION = TABLE.row(
                    "frameDuration", Parsers::durations, "100", "40", FOLDER, NAME)
            .help(
                    Topic.SOURCES,
                    "Milliseconds for each frame, in animations of numbered files or of cells: one number, or a list with one for each frame.");
    public static final Option<PartName> PART_NAME = TABLE.row(
                    "partName", PartName::parse, "{folder}/{file}/{part}", "{part}", FOLDER, NAME)
            .help(Topic.SOURCES, "How to name a sprite that comes from a sheet or from `explode`.");
    public static final Option<Direction> DIRECTION = TABLE.row(
                    "direction", choice(Direction.class), "forward", "pingpong", FOLDER, NAME)
            .help(Topic.SOURCES, "How an animation plays: `forward`, `reverse`, `pingpong` or `pingpong-reverse`.");
    public static final Option<Integer> REPEAT = TABLE.row("repeat", Parsers::passes, "forever", "1", FOLDER, NAME)
            .help(Topic.SOURCES, "How many passes an animation makes through its frames: a number, or `forever`.");
    public static final Option<Optional<GivenPivot>> PIVOT = TABLE.row(
                    "pivot", orNone(GivenPivot::parse), "", "0.5,1", FOLDER, NAME)
            .help(
                    Topic.DRAWING,
                    "The point by which a sprite is placed, from its top left. `0.5,1`, in fractions of the untrimmed size, is the bottom centre. `44px,65px` is in pixels.");

    // Where they go.
    public static final Option<Algorithm> ALGORITHM = TABLE.row(
                    "algorithm", choice(Algorithm.class), "shelf", "tight", BUILD, PLAN)
            .help(
                    Topic.LAYOUT,
                    "The [layout](architecture.md#layout): `shelf` puts sprites in rows; `tight` wastes less space.");
    public static final Option<Integer> PADDING = TABLE.row(
                    "padding", integer(0, Limits.SIDE / 2 - 1), "1", "2", Scope.PAGE_GROUP, PLAN, DRAW)
            .derived(
                    Implied::usualPadding,
                    Topic.LAYOUT,
                    "Pixels of space on each side of each sprite. With `filter=mipmap`, a multiple of 4 also makes every slot a multiple of 4, so that no neighbour shows down to a quarter of the size. By default, 4 with `filter=mipmap`, and otherwise 1.");
    public static final Option<Optional<Integer>> WIDTH = TABLE.row(
                    "width", optional(integer(1, Limits.SIDE)), "", "512", BUILD, PLAN)
            .help(
                    Topic.LAYOUT,
                    "Fixes the page width, and overrides `maxWidth`. By default, the smallest page is searched for.");
    public static final Option<Integer> MAX_WIDTH = TABLE.row(
                    "maxWidth", integer(1, Limits.SIDE), "4096", "64", Scope.PAGE_GROUP, PLAN)
            .help(Topic.LAYOUT, "The largest page width, in pixels.");
    public static final Option<Integer> MAX_HEIGHT = TABLE.row(
                    "maxHeight", integer(1, Limits.SIDE), "4096", "64", Scope.PAGE_GROUP, PLAN)
            .help(Topic.LAYOUT, "The largest page height, in pixels. What does not fit goes to the next page.");
    public static final Option<Optional<Integer>> MAX_PAGES = TABLE.row(
                    "maxPages", optional(integer(1, ANY)), "", "8", BUILD, PLAN)
            .help(
                    Topic.LAYOUT,
                    "The build fails if the atlas needs more pages than this. By default, there is no limit.");
    public static final Option<Boolean> POWER_OF_TWO = TABLE.row("powerOfTwo", FLAG, "true", "false", BUILD, PLAN)
            .help(
                    Topic.LAYOUT,
                    "Rounds page sizes up to powers of two; false crops each page to the area that it uses.");
    public static final Option<Boolean> ROTATE = TABLE.row("rotate", FLAG, "false", "true", FOLDER, PLAN)
            .help(
                    Topic.LAYOUT,
                    "Lets `tight` turn sprites by 90 degrees. It is an error with `shelf` and with [some exports](engines.md).");
    public static final Option<Integer> EXTRUDE = TABLE.row("extrude", integer(0, Limits.SIDE), "0", "1", FOLDER, PLAN)
            .derived(
                    Implied::usualExtrusion,
                    Topic.DRAWING,
                    "Repeats a sprite's edge this many pixels into the padding, except on a trimmed side, so that tiles show no seams. At most `padding`. By default, all of `padding` with `formats`, `runtimeAdapters` or a `filter` other than `nearest`; otherwise 0.");
    public static final Option<Boolean> BLEED = TABLE.row("bleed", FLAG, "false", "true", FOLDER, PLAN)
            .derived(
                    Implied::usuallyBleeds,
                    Topic.DRAWING,
                    "Gives transparent pixels the colour of visible ones nearby, so linear filtering leaves no dark fringe. By default, true with a `filter` other than `nearest`, unless the pages are premultiplied; otherwise false.");

    public static final Option<Optional<String>> PAGE_GROUP = TABLE.row(
                    "pageGroup", orNone(Parsers::normalised), "", "level1", FOLDER, PLAN)
            .help(
                    Topic.LAYOUT,
                    "A group name; the sprites of a group get pages of their own. In an `atlas.properties`, `filter`, `padding`, `maxWidth` and `maxHeight` stand beside this line, and hold for [the whole group](sources.md#page-groups).");
    public static final Option<Boolean> EDGE_PADDING = TABLE.row("edgePadding", FLAG, "true", "false", BUILD, PLAN)
            .help(
                    Topic.LAYOUT,
                    "False leaves out the padding along a page's edges, so a sprite 2048 pixels wide fits a page of that width.");
    public static final Option<Boolean> SQUARE = TABLE.row("square", FLAG, "false", "true", BUILD, PLAN)
            .help(Topic.LAYOUT, "Makes pages as high as they are wide.");
    public static final Option<Integer> MIN_WIDTH = TABLE.row(
                    "minWidth", integer(1, Limits.SIDE), "1", "1024", BUILD, PLAN)
            .help(Topic.LAYOUT, "The smallest page width, in pixels.");
    public static final Option<Integer> MIN_HEIGHT = TABLE.row(
                    "minHeight", integer(1, Limits.SIDE), "1", "1024", BUILD, PLAN)
            .help(Topic.LAYOUT, "The smallest page height, in pixels.");

    public static final Option<Optional<String>> KEEP_LAYOUT = TABLE.row(
                    "keepLayout", optional(Parsers.PATH), "", "release/atlas.manifest", BUILD, PLAN)
            .help(
                    Topic.LAYOUT,
                    "The manifest of an earlier release, whose sprites [keep their places](shipping.md#small-patches).");

    // The pages.
    public static final Option<PageFormat> PAGE_FORMAT = TABLE.row(
                    "pageFormat", choice(PageFormat.class), "png", "png8", BUILD, ENCODE)
            .help(Topic.PAGES, "`png`, `png8` (at most 256 colours) or `webp`.");
    public static final Option<Optional<Integer>> QUALITY = TABLE.row(
                    "quality", Parsers::quality, "lossless", "80", BUILD, ENCODE)
            .help(Topic.PAGES, "For `webp` only: `lossless`, or 1 to 100.");
    public static final Option<Compression> COMPRESSION = TABLE.row(
                    "compression", choice(Compression.class), "fast", "small", BUILD, PLAN, ENCODE)
            .help(Topic.PAGES, "`small` takes longer and writes smaller files; it changes no pixel.");
    public static final Option<Boolean> PREMULTIPLY_ALPHA = TABLE.row(
                    "premultiplyAlpha", FLAG, "false", "true", BUILD, DRAW, ENCODE, EXPORT)
            .help(
                    Topic.DRAWING,
                    "Multiplies each pixel's colour by its alpha. It is an error with `pixi`, `phaser`, `css`, `javafx` and `fxgl`, which would multiply again.");
    public static final Option<Filter> FILTER = TABLE.row(
                    "filter",
                    Parsers::filter,
                    "nearest",
                    "mipmap",
                    Scope.PAGE_GROUP,
                    FONT,
                    MEASURE,
                    PLAN,
                    ENCODE,
                    EXPORT)
            .help(
                    Topic.DRAWING,
                    "The texture filter that the game draws with: `nearest` for pixel art, `linear`, `mipmap`, or a pair of [libGDX's names](engines.md#filters) such as `MipMapNearestNearest/Nearest`. The defaults of `padding`, `extrude`, `bleed` and `resample` follow from the filter.");
    public static final Option<Set<GpuFormat>> GPU_FORMATS = TABLE.row(
                    "gpuFormats", choices(GpuFormat.class), "", "astc", BUILD, PLAN, ENCODE)
            .help(
                    Topic.PAGES,
                    "Compressed GPU textures to write beside each page: `bc7`, `bc3`, `etc2`, `astc`, or `basis` for PixiJS.");
    public static final Option<GpuContainer> GPU_CONTAINER = TABLE.row(
                    "gpuContainer", choice(GpuContainer.class), "ktx2", "ktx", BUILD, ENCODE)
            .help(Topic.PAGES, "The file format of GPU textures: `ktx2` or `ktx`. libGDX reads `ktx`.");

    // What describes them.
    public static final Option<List<String>> FORMATS = TABLE.row("formats", WORDS, "", "libgdx", BUILD, PLAN, EXPORT)
            .help(
                    "The [exports](engines.md) to write: `libgdx`, `pixi`, `phaser`, `starling`, `css`, `typescript`, or the id of an exporter in another jar.");
    public static final Option<List<String>> TEMPLATES = TABLE.row(
                    "templates", Parsers.PATHS, "", "src/main/atlas.lua.mustache", BUILD, EXPORT)
            .help(
                    "Mustache files that [write a format of your own](engines.md#adding-a-format). `anything.lua.mustache` writes a `.lua` file beside the manifest.");
    public static final Option<Optional<String>> JAVA_CLASS = TABLE.row(
                    "javaClass",
                    optional(javaName("a qualified Java class name, such as com.example.game.Sprites")),
                    "",
                    "game.Sprites",
                    EXECUTION,
                    EXPORT)
            .help(
                    "The name of a class to generate, with a [constant](in-the-game.md#constants) for each sprite and animation.");
    public static final Option<Optional<String>> RUNTIME_PACKAGE = TABLE.row(
                    "runtimePackage",
                    optional(javaName("a Java package name, such as com.example.game.atlas")),
                    "",
                    "game.atlas",
                    EXECUTION,
                    EXPORT)
            .help(
                    "The package in which to generate the [reader](in-the-game.md#the-reader), the Java classes that load an atlas.");
    public static final Option<Set<RuntimeAdapter>> RUNTIME_ADAPTERS = TABLE.row(
                    "runtimeAdapters", choices(RuntimeAdapter.class), "", "java2d", BUILD, EXPORT)
            .help(
                    "[Drawing classes](in-the-game.md#drawing) to generate in that package: `java2d`, `javafx`, `fxgl`, `libgdx`; and `libgdx-atlas` for [`LiveAtlas`](in-the-game.md#liveatlas-for-libgdx).");
    public static final Option<Boolean> PREVIEW = TABLE.row("preview", FLAG, "false", "true", BUILD, EXPORT)
            .help("Writes `target/atlas/<name>.html`, a [web page that shows the atlas](live-loop.md#preview).");

    // Where it is all written, and how.
    public static final Option<String> ATLAS_NAME = TABLE.row(
                    "name", Parsers::atlasName, "atlas", "gfx/ui", EXECUTION, EXPORT, PUBLISH)
            .help("Names the files: `<name>.manifest`, `<name>.png`, `<name>-2.png` and so on. It may contain `/`.");
    public static final Option<Boolean> HASH_NAMES = TABLE.row("hashNames", FLAG, "false", "true", BUILD, PUBLISH)
            .help(Topic.PAGES, "Puts a hash of each page's content in its file name.");
    public static final Option<String> OUTPUT_DIRECTORY = TABLE.row(
                    "outputDirectory", Parsers.PATH, "target/classes", "target/classes/gfx", EXECUTION, PUBLISH)
            .help("Where the pages, the manifest and the exports go.");
    public static final Option<Optional<Integer>> THREADS = TABLE.row(
                    "threads", optional(integer(1, ANY)), "", "1", BUILD)
            .help("The number of threads; it does not change the output. By default, one for each core.");

    public static final Option<Boolean> FAIL_ON_WARNING = TABLE.row("failOnWarning", FLAG, "false", "true", BUILD)
            .help(
                    "Fails the build if there is any warning, also one that an up-to-date build only repeats. It is meant for CI.");

    private PackOptions() {}
}
