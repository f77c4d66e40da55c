// Generated from the option table by GeneratedParametersTest. Do not edit.
package dev.spriteatlas.gradle;

import org.gradle.api.file.ConfigurableFileCollection;
import org.gradle.api.file.DirectoryProperty;
import org.gradle.api.file.RegularFileProperty;
import org.gradle.api.provider.ListProperty;
import org.gradle.api.provider.Property;

/** The settings of one block. A property with no value leaves the choice to the command line. */
public abstract class PackSettings extends JobSettings {
    /** The options by which an atlas.properties can name files. */
    static final String PATHS_IN_FOLDERS = "charactersFrom|fallback";

    /** The folder of sprites, with its subfolders. */
    public abstract DirectoryProperty getSourceDirectory();

    /** Ant patterns of the files to pack. By default, all. */
    public abstract ListProperty<String> getIncludes();

    /** Ant patterns of the files to leave out. SCM and hidden files are always left out. */
    public abstract ListProperty<String> getExcludes();

    /** Fails the build if there are no sprites. If false, no atlas is written, and a source folder that does not exist gives a warning that names it. A project with the packaging pom and no source folder is skipped either way. */
    public abstract Property<Boolean> getFailIfEmpty();

    /** Narrows what is read to some of frames (of animated images), sheets, webp, svg, psd, tga and fonts (BMFont files); or to none of these. */
    public abstract ListProperty<String> getAlsoRead();

    /** Endings to cut from file names: .still, .anim. */
    public abstract ListProperty<String> getStripSuffixes();

    /** Bakes a variant at each of these scales: 1, 0.5, 2. A file named like x@2x.png is then art at that scale. */
    public abstract ListProperty<Object> getScales();

    /** If set to _n, hero_n.png is the normal map of hero.png. */
    public abstract Property<String> getNormalMapSuffix();

    /** Makes a font of each TTF or OTF at each of these sizes, in pixels to the em: 12, 28. */
    public abstract Property<Object> getFontSizes();

    /** The characters to render: ascii, latin1, ranges such as U+0400-04FF, and text in double quotes. By default, what the font has of Latin-1 and of ‘ ’ “ ” – — … €. */
    public abstract Property<String> getCharacters();

    /** Files or folders of translations, whose characters are rendered too. */
    public abstract ConfigurableFileCollection getCharactersFrom();

    /** Other font files, in order, for the characters that a font lacks. */
    public abstract ConfigurableFileCollection getFallback();

    /** smooth; crisp for pixel fonts; sdf for a distance field. */
    public abstract Property<String> getFontStyle();

    /** The weight of a variable font: 400 is regular, and 700 is bold. */
    public abstract Property<Integer> getFontWeight();

    /** Makes a font of a picture with a grid, whose cells hold these characters. */
    public abstract Property<String> getGlyphs();

    /** How sprites are scaled: smooth mixes colours, and nearest does not. By default, nearest for an enlargement by a whole number with filter=nearest; otherwise smooth. */
    public abstract Property<String> getResample();

    /** Cuts an image into cells of this size: 16x16. */
    public abstract Property<String> getGrid();

    /** Cuts an image into this many columns and rows: 4x2. auto and islands find the cells. Of this and grid, the later wins. */
    public abstract Property<String> getCells();

    /** The pixels around the whole grid. 1x3 gives them across and down. */
    public abstract Property<Object> getGridMargin();

    /** The pixels between the cells of a grid. 1x3 gives them across and down. */
    public abstract Property<Object> getGridSpacing();

    /** Numbers the cells along rows or down columns. */
    public abstract Property<String> getGridOrder();

    /** Makes named animations from a file's cells or frames: walk:0-3, idle:row1. */
    public abstract ListProperty<String> getAnimations();

    /** A colour that becomes transparent: ff00ff. */
    public abstract Property<String> getColorKey();

    /** slices or layers makes a sprite of each slice or top-level layer of an Aseprite file. */
    public abstract Property<String> getExplode();

    /** Patterns of the Aseprite layers or groups to leave out. */
    public abstract ListProperty<String> getExcludeLayers();

    /** The borders of a nine-patch that has no frame, in pixels: left, right, top, bottom. */
    public abstract Property<Object> getSplit();

    /** The borders around a nine-patch's content, in pixels: left, right, top, bottom. */
    public abstract Property<Object> getPad();

    /** Steps that change each sprite, in order: turn 90, flip x, crop 0 4 16 12, trim, recolor 3050c0 c03030, outline 1 000000, shadow 0 2 000000, canvas 48 48 bottom. */
    public abstract Property<String> getEdit();

    /** Cuts off transparent margins. With a filter other than nearest, a rim of one pixel stays. A blank sprite is cut to one pixel, and the manifest keeps its full size. */
    public abstract Property<Boolean> getTrim();

    /** trim treats pixels with at most this alpha as transparent. */
    public abstract Property<Integer> getTrimThreshold();

    /** Sprites that are identical after trimming share one slot. */
    public abstract Property<Boolean> getMergeDuplicates();

    /** Drops the folders from sprite names: ui/ok becomes ok. */
    public abstract Property<Boolean> getFlattenPaths();

    /** What may come before the frame number in a file name such as walk_0: some of _, -, ., space, (), folder and bare (nothing); or any, or none. */
    public abstract ListProperty<String> getSequenceSeparators();

    /** Milliseconds for each frame, in animations of numbered files or of cells: one number, or a list with one for each frame. */
    public abstract Property<Object> getFrameDuration();

    /** How to name a sprite that comes from a sheet or from explode. */
    public abstract Property<String> getPartName();

    /** How an animation plays: forward, reverse, pingpong or pingpong-reverse. */
    public abstract Property<String> getDirection();

    /** How many passes an animation makes through its frames: a number, or forever. */
    public abstract Property<Object> getRepeat();

    /** The point by which a sprite is placed, from its top left. 0.5,1, in fractions of the untrimmed size, is the bottom centre. 44px,65px is in pixels. */
    public abstract Property<Object> getPivot();

    /** The layout: shelf puts sprites in rows; tight wastes less space. */
    public abstract Property<String> getAlgorithm();

    /** Pixels of space on each side of each sprite. With filter=mipmap, a multiple of 4 also makes every slot a multiple of 4, so that no neighbour shows down to a quarter of the size. By default, 4 with filter=mipmap, and otherwise 1. */
    public abstract Property<Integer> getPadding();

    /** Fixes the page width, and overrides maxWidth. By default, the smallest page is searched for. */
    public abstract Property<Integer> getWidth();

    /** The largest page width, in pixels. */
    public abstract Property<Integer> getMaxWidth();

    /** The largest page height, in pixels. What does not fit goes to the next page. */
    public abstract Property<Integer> getMaxHeight();

    /** The build fails if the atlas needs more pages than this. By default, there is no limit. */
    public abstract Property<Integer> getMaxPages();

    /** Rounds page sizes up to powers of two; false crops each page to the area that it uses. */
    public abstract Property<Boolean> getPowerOfTwo();

    /** Lets tight turn sprites by 90 degrees. It is an error with shelf and with some exports. */
    public abstract Property<Boolean> getRotate();

    /** Repeats a sprite's edge this many pixels into the padding, except on a trimmed side, so that tiles show no seams. At most padding. By default, all of padding with formats, runtimeAdapters or a filter other than nearest; otherwise 0. */
    public abstract Property<Integer> getExtrude();

    /** Gives transparent pixels the colour of visible ones nearby, so linear filtering leaves no dark fringe. By default, true with a filter other than nearest, unless the pages are premultiplied; otherwise false. */
    public abstract Property<Boolean> getBleed();

    /** A group name; the sprites of a group get pages of their own. In an atlas.properties, filter, padding, maxWidth and maxHeight stand beside this line, and hold for the whole group. */
    public abstract Property<String> getPageGroup();

    /** False leaves out the padding along a page's edges, so a sprite 2048 pixels wide fits a page of that width. */
    public abstract Property<Boolean> getEdgePadding();

    /** Makes pages as high as they are wide. */
    public abstract Property<Boolean> getSquare();

    /** The smallest page width, in pixels. */
    public abstract Property<Integer> getMinWidth();

    /** The smallest page height, in pixels. */
    public abstract Property<Integer> getMinHeight();

    /** The manifest of an earlier release, whose sprites keep their places. */
    public abstract RegularFileProperty getKeepLayout();

    /** png, png8 (at most 256 colours) or webp. */
    public abstract Property<String> getPageFormat();

    /** For webp only: lossless, or 1 to 100. */
    public abstract Property<Object> getQuality();

    /** small takes longer and writes smaller files; it changes no pixel. */
    public abstract Property<String> getCompression();

    /** Multiplies each pixel's colour by its alpha. It is an error with pixi, phaser, css, javafx and fxgl, which would multiply again. */
    public abstract Property<Boolean> getPremultiplyAlpha();

    /** The texture filter that the game draws with: nearest for pixel art, linear, mipmap, or a pair of libGDX's names such as MipMapNearestNearest/Nearest. The defaults of padding, extrude, bleed and resample follow from the filter. */
    public abstract Property<String> getFilter();

    /** Compressed GPU textures to write beside each page: bc7, bc3, etc2, astc, or basis for PixiJS. */
    public abstract ListProperty<String> getGpuFormats();

    /** The file format of GPU textures: ktx2 or ktx. libGDX reads ktx. */
    public abstract Property<String> getGpuContainer();

    /** The exports to write: libgdx, pixi, phaser, starling, css, typescript, or the id of an exporter in another jar. */
    public abstract ListProperty<String> getFormats();

    /** Mustache files that write a format of your own. anything.lua.mustache writes a .lua file beside the manifest. */
    public abstract ConfigurableFileCollection getTemplates();

    /** The name of a class to generate, with a constant for each sprite and animation. */
    public abstract Property<String> getJavaClass();

    /** The package in which to generate the reader, the Java classes that load an atlas. */
    public abstract Property<String> getRuntimePackage();

    /** Drawing classes to generate in that package: java2d, javafx, fxgl, libgdx; and libgdx-atlas for LiveAtlas. */
    public abstract ListProperty<String> getRuntimeAdapters();

    /** Writes target/atlas/&lt;name&gt;.html, a web page that shows the atlas. */
    public abstract Property<Boolean> getPreview();

    /** Names the files: &lt;name&gt;.manifest, &lt;name&gt;.png, &lt;name&gt;-2.png and so on. It may contain /. */
    public abstract Property<String> getName();

    /** Puts a hash of each page's content in its file name. */
    public abstract Property<Boolean> getHashNames();

    /** The number of threads; it does not change the output. By default, one for each core. */
    public abstract Property<Integer> getThreads();

    /** Fails the build if there is any warning, also one that an up-to-date build only repeats. It is meant for CI. */
    public abstract Property<Boolean> getFailOnWarning();
}
