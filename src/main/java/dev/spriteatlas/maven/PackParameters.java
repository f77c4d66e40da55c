// Generated from the option table by GeneratedParametersTest. Do not edit.
package dev.spriteatlas.maven;

import java.io.File;
import java.util.List;
import org.apache.maven.plugins.annotations.Parameter;
import org.jspecify.annotations.Nullable;

/** Maven knows only annotated fields. They are read by name, and hold text so that the table parses them. */
abstract class PackParameters extends AtlasMojo {
    /** The folder of sprites, with its subfolders. */
    @Parameter(defaultValue = "${project.basedir}/src/main/sprites")
    File sourceDirectory;

    /** Ant patterns of the files to pack. By default, all. */
    @Parameter(property = "atlas.includes")
    @Nullable
    List<@Nullable String> includes;

    /** Ant patterns of the files to leave out. SCM and hidden files are always left out. */
    @Parameter(property = "atlas.excludes")
    @Nullable
    List<@Nullable String> excludes;

    /** Fails the build if there are no sprites. If false, no atlas is written, and a source folder that does not exist gives a warning that names it. A project with the packaging pom and no source folder is skipped either way. */
    @Parameter(property = "atlas.failIfEmpty", defaultValue = "true")
    String failIfEmpty;

    /** Narrows what is read to some of frames (of animated images), sheets, webp, svg, psd, tga and fonts (BMFont files); or to none of these. */
    @Parameter(property = "atlas.alsoRead")
    @Nullable
    List<@Nullable String> alsoRead;

    /** Endings to cut from file names: .still, .anim. */
    @Parameter(property = "atlas.stripSuffixes")
    @Nullable
    List<@Nullable String> stripSuffixes;

    /** Bakes a variant at each of these scales: 1, 0.5, 2. A file named like x@2x.png is then art at that scale. */
    @Parameter(property = "atlas.scales")
    @Nullable
    List<@Nullable String> scales;

    /** If set to _n, hero_n.png is the normal map of hero.png. */
    @Parameter(property = "atlas.normalMapSuffix")
    @Nullable
    String normalMapSuffix;

    /** Makes a font of each TTF or OTF at each of these sizes, in pixels to the em: 12, 28. */
    @Parameter(property = "atlas.fontSizes")
    @Nullable
    String fontSizes;

    /** The characters to render: ascii, latin1, ranges such as U+0400-04FF, and text in double quotes. By default, what the font has of Latin-1 and of ‘ ’ “ ” – — … €. */
    @Parameter(property = "atlas.characters")
    @Nullable
    String characters;

    /** Files or folders of translations, whose characters are rendered too. */
    @Parameter(property = "atlas.charactersFrom")
    @Nullable
    List<@Nullable String> charactersFrom;

    /** Other font files, in order, for the characters that a font lacks. */
    @Parameter(property = "atlas.fallback")
    @Nullable
    List<@Nullable String> fallback;

    /** smooth; crisp for pixel fonts; sdf for a distance field. */
    @Parameter(property = "atlas.fontStyle", defaultValue = "smooth")
    String fontStyle;

    /** The weight of a variable font: 400 is regular, and 700 is bold. */
    @Parameter(property = "atlas.fontWeight", defaultValue = "400")
    String fontWeight;

    /** Makes a font of a picture with a grid, whose cells hold these characters. */
    @Parameter(property = "atlas.glyphs")
    @Nullable
    String glyphs;

    /** How sprites are scaled: smooth mixes colours, and nearest does not. By default, nearest for an enlargement by a whole number with filter=nearest; otherwise smooth. */
    @Parameter(property = "atlas.resample")
    @Nullable
    String resample;

    /** Cuts an image into cells of this size: 16x16. */
    @Parameter(property = "atlas.grid")
    @Nullable
    String grid;

    /** Cuts an image into this many columns and rows: 4x2. auto and islands find the cells. Of this and grid, the later wins. */
    @Parameter(property = "atlas.cells")
    @Nullable
    String cells;

    /** The pixels around the whole grid. 1x3 gives them across and down. */
    @Parameter(property = "atlas.gridMargin", defaultValue = "0")
    String gridMargin;

    /** The pixels between the cells of a grid. 1x3 gives them across and down. */
    @Parameter(property = "atlas.gridSpacing", defaultValue = "0")
    String gridSpacing;

    /** Numbers the cells along rows or down columns. */
    @Parameter(property = "atlas.gridOrder", defaultValue = "rows")
    String gridOrder;

    /** Makes named animations from a file's cells or frames: walk:0-3, idle:row1. */
    @Parameter(property = "atlas.animations")
    @Nullable
    List<@Nullable String> animations;

    /** A colour that becomes transparent: ff00ff. */
    @Parameter(property = "atlas.colorKey")
    @Nullable
    String colorKey;

    /** slices or layers makes a sprite of each slice or top-level layer of an Aseprite file. */
    @Parameter(property = "atlas.explode", defaultValue = "none")
    String explode;

    /** Patterns of the Aseprite layers or groups to leave out. */
    @Parameter(property = "atlas.excludeLayers")
    @Nullable
    List<@Nullable String> excludeLayers;

    /** The borders of a nine-patch that has no frame, in pixels: left, right, top, bottom. */
    @Parameter(property = "atlas.split")
    @Nullable
    String split;

    /** The borders around a nine-patch's content, in pixels: left, right, top, bottom. */
    @Parameter(property = "atlas.pad")
    @Nullable
    String pad;

    /** Steps that change each sprite, in order: turn 90, flip x, crop 0 4 16 12, trim, recolor 3050c0 c03030, outline 1 000000, shadow 0 2 000000, canvas 48 48 bottom. */
    @Parameter(property = "atlas.edit")
    @Nullable
    String edit;

    /** Cuts off transparent margins. With a filter other than nearest, a rim of one pixel stays. A blank sprite is cut to one pixel, and the manifest keeps its full size. */
    @Parameter(property = "atlas.trim", defaultValue = "false")
    String trim;

    /** trim treats pixels with at most this alpha as transparent. */
    @Parameter(property = "atlas.trimThreshold", defaultValue = "0")
    String trimThreshold;

    /** Sprites that are identical after trimming share one slot. */
    @Parameter(property = "atlas.mergeDuplicates", defaultValue = "false")
    String mergeDuplicates;

    /** Drops the folders from sprite names: ui/ok becomes ok. */
    @Parameter(property = "atlas.flattenPaths", defaultValue = "false")
    String flattenPaths;

    /** What may come before the frame number in a file name such as walk_0: some of _, -, ., space, (), folder and bare (nothing); or any, or none. */
    @Parameter(property = "atlas.sequenceSeparators")
    @Nullable
    List<@Nullable String> sequenceSeparators;

    /** Milliseconds for each frame, in animations of numbered files or of cells: one number, or a list with one for each frame. */
    @Parameter(property = "atlas.frameDuration", defaultValue = "100")
    String frameDuration;

    /** How to name a sprite that comes from a sheet or from explode. */
    @Parameter(property = "atlas.partName", defaultValue = "{folder}/{file}/{part}")
    String partName;

    /** How an animation plays: forward, reverse, pingpong or pingpong-reverse. */
    @Parameter(property = "atlas.direction", defaultValue = "forward")
    String direction;

    /** How many passes an animation makes through its frames: a number, or forever. */
    @Parameter(property = "atlas.repeat", defaultValue = "forever")
    String repeat;

    /** The point by which a sprite is placed, from its top left. 0.5,1, in fractions of the untrimmed size, is the bottom centre. 44px,65px is in pixels. */
    @Parameter(property = "atlas.pivot")
    @Nullable
    String pivot;

    /** The layout: shelf puts sprites in rows; tight wastes less space. */
    @Parameter(property = "atlas.algorithm", defaultValue = "shelf")
    String algorithm;

    /** Pixels of space on each side of each sprite. With filter=mipmap, a multiple of 4 also makes every slot a multiple of 4, so that no neighbour shows down to a quarter of the size. By default, 4 with filter=mipmap, and otherwise 1. */
    @Parameter(property = "atlas.padding")
    @Nullable
    String padding;

    /** Fixes the page width, and overrides maxWidth. By default, the smallest page is searched for. */
    @Parameter(property = "atlas.width")
    @Nullable
    String width;

    /** The largest page width, in pixels. */
    @Parameter(property = "atlas.maxWidth", defaultValue = "4096")
    String maxWidth;

    /** The largest page height, in pixels. What does not fit goes to the next page. */
    @Parameter(property = "atlas.maxHeight", defaultValue = "4096")
    String maxHeight;

    /** The build fails if the atlas needs more pages than this. By default, there is no limit. */
    @Parameter(property = "atlas.maxPages")
    @Nullable
    String maxPages;

    /** Rounds page sizes up to powers of two; false crops each page to the area that it uses. */
    @Parameter(property = "atlas.powerOfTwo", defaultValue = "true")
    String powerOfTwo;

    /** Lets tight turn sprites by 90 degrees. It is an error with shelf and with some exports. */
    @Parameter(property = "atlas.rotate", defaultValue = "false")
    String rotate;

    /** Repeats a sprite's edge this many pixels into the padding, except on a trimmed side, so that tiles show no seams. At most padding. By default, all of padding with formats, runtimeAdapters or a filter other than nearest; otherwise 0. */
    @Parameter(property = "atlas.extrude")
    @Nullable
    String extrude;

    /** Gives transparent pixels the colour of visible ones nearby, so linear filtering leaves no dark fringe. By default, true with a filter other than nearest, unless the pages are premultiplied; otherwise false. */
    @Parameter(property = "atlas.bleed")
    @Nullable
    String bleed;

    /** A group name; the sprites of a group get pages of their own. In an atlas.properties, filter, padding, maxWidth and maxHeight stand beside this line, and hold for the whole group. */
    @Parameter(property = "atlas.pageGroup")
    @Nullable
    String pageGroup;

    /** False leaves out the padding along a page's edges, so a sprite 2048 pixels wide fits a page of that width. */
    @Parameter(property = "atlas.edgePadding", defaultValue = "true")
    String edgePadding;

    /** Makes pages as high as they are wide. */
    @Parameter(property = "atlas.square", defaultValue = "false")
    String square;

    /** The smallest page width, in pixels. */
    @Parameter(property = "atlas.minWidth", defaultValue = "1")
    String minWidth;

    /** The smallest page height, in pixels. */
    @Parameter(property = "atlas.minHeight", defaultValue = "1")
    String minHeight;

    /** The manifest of an earlier release, whose sprites keep their places. */
    @Parameter(property = "atlas.keepLayout")
    @Nullable
    File keepLayout;

    /** png, png8 (at most 256 colours) or webp. */
    @Parameter(property = "atlas.pageFormat", defaultValue = "png")
    String pageFormat;

    /** For webp only: lossless, or 1 to 100. */
    @Parameter(property = "atlas.quality", defaultValue = "lossless")
    String quality;

    /** small takes longer and writes smaller files; it changes no pixel. */
    @Parameter(property = "atlas.compression", defaultValue = "fast")
    String compression;

    /** Multiplies each pixel's colour by its alpha. It is an error with pixi, phaser, css, javafx and fxgl, which would multiply again. */
    @Parameter(property = "atlas.premultiplyAlpha", defaultValue = "false")
    String premultiplyAlpha;

    /** The texture filter that the game draws with: nearest for pixel art, linear, mipmap, or a pair of libGDX's names such as MipMapNearestNearest/Nearest. The defaults of padding, extrude, bleed and resample follow from the filter. */
    @Parameter(property = "atlas.filter", defaultValue = "nearest")
    String filter;

    /** Compressed GPU textures to write beside each page: bc7, bc3, etc2, astc, or basis for PixiJS. */
    @Parameter(property = "atlas.gpuFormats")
    @Nullable
    List<@Nullable String> gpuFormats;

    /** The file format of GPU textures: ktx2 or ktx. libGDX reads ktx. */
    @Parameter(property = "atlas.gpuContainer", defaultValue = "ktx2")
    String gpuContainer;

    /** The exports to write: libgdx, pixi, phaser, starling, css, typescript, or the id of an exporter in another jar. */
    @Parameter(property = "atlas.formats")
    @Nullable
    List<@Nullable String> formats;

    /** Mustache files that write a format of your own. anything.lua.mustache writes a .lua file beside the manifest. */
    @Parameter(property = "atlas.templates")
    @Nullable
    List<@Nullable String> templates;

    /** The name of a class to generate, with a constant for each sprite and animation. */
    @Parameter
    @Nullable
    String javaClass;

    /** The package in which to generate the reader, the Java classes that load an atlas. */
    @Parameter
    @Nullable
    String runtimePackage;

    /** Drawing classes to generate in that package: java2d, javafx, fxgl, libgdx; and libgdx-atlas for LiveAtlas. */
    @Parameter(property = "atlas.runtimeAdapters")
    @Nullable
    List<@Nullable String> runtimeAdapters;

    /** Writes target/atlas/&lt;name&gt;.html, a web page that shows the atlas. */
    @Parameter(property = "atlas.preview", defaultValue = "false")
    String preview;

    /** Names the files: &lt;name&gt;.manifest, &lt;name&gt;.png, &lt;name&gt;-2.png and so on. It may contain /. */
    @Parameter(defaultValue = "atlas")
    String name;

    /** Puts a hash of each page's content in its file name. */
    @Parameter(property = "atlas.hashNames", defaultValue = "false")
    String hashNames;

    /** Where the pages, the manifest and the exports go. */
    @Parameter(defaultValue = "${project.build.outputDirectory}")
    File outputDirectory;

    /** The number of threads; it does not change the output. By default, one for each core. */
    @Parameter(property = "atlas.threads")
    @Nullable
    String threads;

    /** Fails the build if there is any warning, also one that an up-to-date build only repeats. It is meant for CI. */
    @Parameter(property = "atlas.failOnWarning", defaultValue = "false")
    String failOnWarning;
}
