package dev.spriteatlas.maven;

import dev.spriteatlas.options.PackOptions;
import java.io.File;
import java.util.List;
import org.apache.maven.plugins.annotations.Parameter;
import org.jspecify.annotations.Nullable;

/**
 * A field for each row of {@link PackOptions}, since Maven knows only annotated fields. They are read by name, and are
 * strings so that the table parses them.
 */
abstract class PackParameters extends AtlasMojo {
    /** The folder of sprites, which is scanned recursively. */
    @Parameter(defaultValue = "${project.basedir}/src/main/sprites")
    File sourceDirectory;

    /** Ant patterns of the files to pack. By default, every supported image. */
    @Parameter(property = "atlas.includes")
    @Nullable
    List<@Nullable String> includes;

    /** Ant patterns of files to leave out. SCM and hidden files are always left out. */
    @Parameter(property = "atlas.excludes")
    @Nullable
    List<@Nullable String> excludes;

    /** Where the pages, the manifest and the exports go. */
    @Parameter(defaultValue = "${project.build.outputDirectory}")
    File outputDirectory;

    /** The name of the atlas's files: <code>ui</code> gives ui.manifest, ui.png, ui-2.png and so on. It may hold slashes. */
    @Parameter(defaultValue = "atlas")
    String name;

    /** The pixels on each side of each sprite. By default 4 for mipmaps, and otherwise 1. */
    @Parameter(property = "atlas.padding")
    @Nullable
    String padding;

    /** Fixes the width of every page, and overrides <code>maxWidth</code>. By default the smallest page is searched for. */
    @Parameter(property = "atlas.width")
    @Nullable
    String width;

    /** The widest page. */
    @Parameter(property = "atlas.maxWidth", defaultValue = "4096")
    String maxWidth;

    /** The tallest page. What does not fit goes to the next page. */
    @Parameter(property = "atlas.maxHeight", defaultValue = "4096")
    String maxHeight;

    /** A budget: more pages fail the build. By default there is none. */
    @Parameter(property = "atlas.maxPages")
    @Nullable
    String maxPages;

    /** Rounds page sizes up to powers of two. If false, each page is cropped to what it uses. */
    @Parameter(property = "atlas.powerOfTwo", defaultValue = "true")
    String powerOfTwo;

    /** <code>shelf</code>, which is simple to predict, or <code>tight</code>, which wastes almost nothing. */
    @Parameter(property = "atlas.algorithm", defaultValue = "shelf")
    String algorithm;

    /** Cuts fully transparent margins. The manifest and exports say what was cut. */
    @Parameter(property = "atlas.trim", defaultValue = "false")
    String trim;

    /** Lets identical images share one slot. */
    @Parameter(property = "atlas.mergeDuplicates", defaultValue = "false")
    String mergeDuplicates;

    /** Lets the <code>tight</code> algorithm turn sprites by 90 degrees. */
    @Parameter(property = "atlas.rotate", defaultValue = "false")
    String rotate;

    /** How many times edge pixels are repeated into the padding. By default they fill it, if there are <code>formats</code>, <code>runtimeAdapters</code> or a <code>filter</code> other than nearest. */
    @Parameter(property = "atlas.extrude")
    @Nullable
    String extrude;

    /** Spreads colour under transparent pixels, so that filtering leaves no dark fringe. By default it is on with a <code>filter</code> other than nearest, unless the pages are premultiplied. */
    @Parameter(property = "atlas.bleed")
    @Nullable
    String bleed;

    /** Multiplies colour by alpha. */
    @Parameter(property = "atlas.premultiplyAlpha", defaultValue = "false")
    String premultiplyAlpha;

    /** The texture filter that the game draws with: <code>nearest</code>, <code>linear</code> or <code>mipmap</code>. The sprites are prepared for it. */
    @Parameter(property = "atlas.filter", defaultValue = "nearest")
    String filter;

    /** Every sprite's pivot from its top left, as x,y in fractions of its untrimmed size, or in pixels as in 44px,65px. */
    @Parameter(property = "atlas.pivot")
    @Nullable
    String pivot;

    /** Drops the folders from sprite names. */
    @Parameter(property = "atlas.flattenPaths", defaultValue = "false")
    String flattenPaths;

    /** What stands before the frame number in the files of an animation: some of _, -, ., <code>space</code>, (), <code>folder</code> and <code>bare</code> (nothing); or <code>any</code>, or <code>none</code>. */
    @Parameter(property = "atlas.sequenceSeparators")
    @Nullable
    List<@Nullable String> sequenceSeparators;

    /** The milliseconds for each frame of an animation made of numbered files or of cells: one number, or one for each frame. */
    @Parameter(property = "atlas.frameDuration", defaultValue = "100")
    String frameDuration;

    /** <code>slices</code> or <code>layers</code> makes a sprite of each slice or top-level layer of an Aseprite file. */
    @Parameter(property = "atlas.explode", defaultValue = "none")
    String explode;

    /** What to read beside PNG, JPEG, BMP, Aseprite and a GIF's first frame: any of <code>frames</code>, <code>sheets</code>, <code>webp</code>, <code>svg</code>, <code>psd</code>, <code>tga</code> and <code>fonts</code>; or <code>all</code>, or <code>none</code>. */
    @Parameter(property = "atlas.alsoRead")
    @Nullable
    List<@Nullable String> alsoRead;

    /** Cuts each image into cells of this size, such as <code>16x16</code>. */
    @Parameter(property = "atlas.grid")
    @Nullable
    String grid;

    /** Cuts each image into this many columns and rows, such as 4x2. auto finds the grid, and islands cuts at transparent gaps. Of this and grid, the later wins. */
    @Parameter(property = "atlas.cells")
    @Nullable
    String cells;

    /** The pixels around all the cells of a grid. */
    @Parameter(property = "atlas.gridMargin", defaultValue = "0")
    String gridMargin;

    /** The pixels between the cells of a grid. */
    @Parameter(property = "atlas.gridSpacing", defaultValue = "0")
    String gridSpacing;

    /** Whether cells are numbered along <code>rows</code> or down <code>columns</code>. */
    @Parameter(property = "atlas.gridOrder", defaultValue = "rows")
    String gridOrder;

    /** Names runs of each file's cells or frames, as in <code>walk:0-3, hit:7+9+7, idle:row1, down:column0</code>. */
    @Parameter(property = "atlas.animations")
    @Nullable
    List<@Nullable String> animations;

    /** <code>forward</code>, <code>reverse</code>, <code>pingpong</code> or <code>pingpong-reverse</code>, where the source does not say. */
    @Parameter(property = "atlas.direction", defaultValue = "forward")
    String direction;

    /** The number of passes of an animation whose source does not say, or <code>forever</code>. */
    @Parameter(property = "atlas.repeat", defaultValue = "forever")
    String repeat;

    /** A colour that becomes transparent, such as <code>ff00ff</code>. */
    @Parameter(property = "atlas.colorKey")
    @Nullable
    String colorKey;

    /** With <code>trim</code>, alpha up to this counts as margin. */
    @Parameter(property = "atlas.trimThreshold", defaultValue = "0")
    String trimThreshold;

    /** Endings to cut from file names, before <code>.9</code> or a frame number is looked for. */
    @Parameter(property = "atlas.stripSuffixes")
    @Nullable
    List<@Nullable String> stripSuffixes;

    /** The name of an exploded part or of a sheet's region, made of <code>{folder}</code>, <code>{file}</code> and <code>{part}</code>. */
    @Parameter(property = "atlas.partName", defaultValue = "{folder}/{file}/{part}")
    String partName;

    /** Bakes a variant for each scale, as in <code>1, 0.5, 2</code>. A file named like <code>x@2x.png</code> is then art at that scale. */
    @Parameter(property = "atlas.scales")
    @Nullable
    List<@Nullable String> scales;

    /** How sprites are scaled: <code>smooth</code> or <code>nearest</code>. By default nearest where the filter is nearest and a sprite is enlarged by a whole number, and otherwise smooth. */
    @Parameter(property = "atlas.resample")
    @Nullable
    String resample;

    /** <code>png</code>, <code>png8</code>, which has at most 256 colours, or <code>webp</code>. */
    @Parameter(property = "atlas.pageFormat", defaultValue = "png")
    String pageFormat;

    /** For <code>webp</code>: from 1 to 100, or <code>lossless</code>. */
    @Parameter(property = "atlas.quality", defaultValue = "lossless")
    String quality;

    /** <code>fast</code>, or <code>small</code>, which spends time on bytes and changes no pixel. */
    @Parameter(property = "atlas.compression", defaultValue = "fast")
    String compression;

    /** Puts the hash of each page file's content in its name, for web caches. */
    @Parameter(property = "atlas.hashNames", defaultValue = "false")
    String hashNames;

    /** With <code>_n</code>, <code>x_n</code> is no sprite but the normal map of <code>x</code>. */
    @Parameter(property = "atlas.normalMapSuffix")
    @Nullable
    String normalMapSuffix;

    /** Sprites of one group get pages of their own. It is meant for an atlas.properties. */
    @Parameter(property = "atlas.pageGroup")
    @Nullable
    String pageGroup;

    /** If false, there is no padding along a page's edges. */
    @Parameter(property = "atlas.edgePadding", defaultValue = "true")
    String edgePadding;

    /** Makes every page square. */
    @Parameter(property = "atlas.square", defaultValue = "false")
    String square;

    /** The narrowest page. */
    @Parameter(property = "atlas.minWidth", defaultValue = "1")
    String minWidth;

    /** The lowest page. */
    @Parameter(property = "atlas.minHeight", defaultValue = "1")
    String minHeight;

    /** The manifest of an earlier release. Its sprites keep their places, so that a patch stays small. */
    @Parameter(property = "atlas.keepLayout")
    @Nullable
    File keepLayout;

    /** Exports to write beside the manifest: any of <code>libgdx</code>, <code>pixi</code>, <code>phaser</code>,
     * <code>starling</code> and <code>css</code>, or the id of an exporter in another jar. */
    @Parameter(property = "atlas.formats")
    @Nullable
    List<@Nullable String> formats;

    /** Mustache files. One named <code>anything.lua.mustache</code> writes a <code>.lua</code> file beside the manifest. */
    @Parameter(property = "atlas.templates")
    @Nullable
    List<@Nullable String> templates;

    /** Makes a font of each TTF or OTF file at each of these sizes, in pixels to the em, as in 12, 28. */
    @Parameter(property = "atlas.fontSizes")
    @Nullable
    String fontSizes;

    /** The characters to render: any of <code>ascii</code>, <code>latin1</code>, ranges such as U+0400-04FF, and text in double quotes. By default, what the font has of Latin-1 and of the usual punctuation. */
    @Parameter(property = "atlas.characters")
    @Nullable
    String characters;

    /** UTF-8 files or folders, such as translations, whose characters are rendered too. */
    @Parameter(property = "atlas.charactersFrom")
    @Nullable
    List<@Nullable String> charactersFrom;

    /** smooth; crisp for pixel fonts; or sdf for a distance field. */
    @Parameter(property = "atlas.fontStyle")
    @Nullable
    String fontStyle;

    /** Makes a font of a file with a grid. Its cells hold these characters, written as for characters. */
    @Parameter(property = "atlas.glyphs")
    @Nullable
    String glyphs;

    /** Patterns of the names of Aseprite layers or groups to leave out. */
    @Parameter(property = "atlas.excludeLayers")
    @Nullable
    List<@Nullable String> excludeLayers;

    /** GPU textures to write beside each page: any of <code>bc7</code>, <code>bc3</code>, <code>etc2</code> and <code>astc</code>. */
    @Parameter(property = "atlas.gpuFormats")
    @Nullable
    List<@Nullable String> gpuFormats;

    /** The file format of GPU textures: <code>ktx2</code>, or <code>ktx</code>, which libGDX reads. */
    @Parameter(property = "atlas.gpuContainer", defaultValue = "ktx2")
    String gpuContainer;

    /** The qualified name of a class to generate, with a constant for each sprite and animation. */
    @Parameter
    @Nullable
    String javaClass;

    /** The package in which to generate the reader of manifests and bundles. Several atlases may share it. */
    @Parameter
    @Nullable
    String runtimePackage;

    /** Classes to generate for graphics libraries: any of <code>java2d</code>, <code>javafx</code>, <code>libgdx</code> and <code>libgdx-atlas</code>. */
    @Parameter(property = "atlas.runtimeAdapters")
    @Nullable
    List<@Nullable String> runtimeAdapters;

    /** Writes a web page that shows the atlas into the build directory, as atlas/<i>name</i>.html. */
    @Parameter(property = "atlas.preview", defaultValue = "false")
    String preview;

    /** Fails on a missing or empty source directory. */
    @Parameter(property = "atlas.failIfEmpty", defaultValue = "true")
    String failIfEmpty;

    /** The number of threads. By default, one for each core. The outputs do not depend on it. */
    @Parameter(property = "atlas.threads")
    @Nullable
    String threads;

    /** Fails the build if there is any warning, also one that an up-to-date build only repeats. It is meant for CI. */
    @Parameter(property = "atlas.failOnWarning", defaultValue = "false")
    String failOnWarning;

    /** Makes a nine-patch with these borders in pixels: left, right, top, bottom. */
    @Parameter(property = "atlas.split")
    @Nullable
    String split;

    /** The pixels around a nine-patch's content: left, right, top, bottom. */
    @Parameter(property = "atlas.pad")
    @Nullable
    String pad;

    /** Steps that change each sprite, in order: turn 90, flip x, crop 0 4 16 12, recolor 3050c0 c03030, outline 1 000000. */
    @Parameter(property = "atlas.edit")
    @Nullable
    String edit;
}
