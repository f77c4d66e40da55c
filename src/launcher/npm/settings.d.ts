// Generated from the option table by GeneratedParametersTest. Do not edit.

export interface PackSettings {
  /** Ant patterns of the files to pack. By default, all. */
  includes?: string | readonly (string)[] | undefined;
  /** Ant patterns of the files to leave out. SCM and hidden files are always left out. */
  excludes?: string | readonly (string)[] | undefined;
  /** Fails the build if there are no sprites. If false, no atlas is written, and a source folder that does not exist gives a warning that names it. A project with the packaging pom and no source folder is skipped either way. */
  failIfEmpty?: boolean | undefined;
  /** Narrows what is read to some of frames (of animated images), sheets, webp, svg, psd, tga and fonts (BMFont files); or to none of these. */
  alsoRead?: string | readonly (string)[] | undefined;
  /** Endings to cut from file names: .still, .anim. */
  stripSuffixes?: string | readonly (string)[] | undefined;
  /** Bakes a variant at each of these scales: 1, 0.5, 2. A file named like x@2x.png is then art at that scale. */
  scales?: string | number | readonly (string | number)[] | undefined;
  /** If set to _n, hero_n.png is the normal map of hero.png. */
  normalMapSuffix?: string | undefined;
  /** Makes a font of each TTF or OTF at each of these sizes, in pixels to the em: 12, 28. */
  fontSizes?: string | number | undefined;
  /** The characters to render: ascii, latin1, ranges such as U+0400-04FF, and text in double quotes. By default, what the font has of Latin-1 and of ‘ ’ “ ” – — … €. */
  characters?: string | undefined;
  /** Files or folders of translations, whose characters are rendered too. */
  charactersFrom?: string | readonly (string)[] | undefined;
  /** Other font files, in order, for the characters that a font lacks. */
  fallback?: string | readonly (string)[] | undefined;
  /** smooth; crisp for pixel fonts; sdf for a distance field. */
  fontStyle?: 'smooth' | 'crisp' | 'sdf' | undefined;
  /** The weight of a variable font: 400 is regular, and 700 is bold. */
  fontWeight?: number | undefined;
  /** Makes a font of a picture with a grid, whose cells hold these characters. */
  glyphs?: string | undefined;
  /** How sprites are scaled: smooth mixes colours, and nearest does not. By default, nearest for an enlargement by a whole number with filter=nearest; otherwise smooth. */
  resample?: 'smooth' | 'nearest' | undefined;
  /** Cuts an image into cells of this size: 16x16. */
  grid?: string | undefined;
  /** Cuts an image into this many columns and rows: 4x2. auto and islands find the cells. Of this and grid, the later wins. */
  cells?: string | undefined;
  /** The pixels around the whole grid. 1x3 gives them across and down. */
  gridMargin?: string | number | undefined;
  /** The pixels between the cells of a grid. 1x3 gives them across and down. */
  gridSpacing?: string | number | undefined;
  /** Numbers the cells along rows or down columns. */
  gridOrder?: 'rows' | 'columns' | undefined;
  /** Makes named animations from a file's cells or frames: walk:0-3, idle:row1. */
  animations?: string | readonly (string)[] | undefined;
  /** A colour that becomes transparent: ff00ff. */
  colorKey?: string | undefined;
  /** slices or layers makes a sprite of each slice or top-level layer of an Aseprite file. */
  explode?: 'none' | 'slices' | 'layers' | undefined;
  /** Patterns of the Aseprite layers or groups to leave out. */
  excludeLayers?: string | readonly (string)[] | undefined;
  /** The borders of a nine-patch that has no frame, in pixels: left, right, top, bottom. */
  split?: string | number | undefined;
  /** The borders around a nine-patch's content, in pixels: left, right, top, bottom. */
  pad?: string | number | undefined;
  /** Steps that change each sprite, in order: turn 90, flip x, crop 0 4 16 12, trim, recolor 3050c0 c03030, outline 1 000000, shadow 0 2 000000, canvas 48 48 bottom. */
  edit?: string | undefined;
  /** Cuts off transparent margins. With a filter other than nearest, a rim of one pixel stays. A blank sprite is cut to one pixel, and the manifest keeps its full size. */
  trim?: boolean | undefined;
  /** trim treats pixels with at most this alpha as transparent. */
  trimThreshold?: number | undefined;
  /** Sprites that are identical after trimming share one slot. */
  mergeDuplicates?: boolean | undefined;
  /** Drops the folders from sprite names: ui/ok becomes ok. */
  flattenPaths?: boolean | undefined;
  /** What may come before the frame number in a file name such as walk_0: some of _, -, ., space, (), folder and bare (nothing); or any, or none. */
  sequenceSeparators?: string | readonly (string)[] | undefined;
  /** Milliseconds for each frame, in animations of numbered files or of cells: one number, or a list with one for each frame. */
  frameDuration?: string | number | undefined;
  /** How to name a sprite that comes from a sheet or from explode. */
  partName?: string | undefined;
  /** How an animation plays: forward, reverse, pingpong or pingpong-reverse. */
  direction?: 'forward' | 'reverse' | 'pingpong' | 'pingpong-reverse' | undefined;
  /** How many passes an animation makes through its frames: a number, or forever. */
  repeat?: string | number | undefined;
  /** The point by which a sprite is placed, from its top left. 0.5,1, in fractions of the untrimmed size, is the bottom centre. 44px,65px is in pixels. */
  pivot?: string | number | undefined;
  /** The layout: shelf puts sprites in rows; tight wastes less space. */
  algorithm?: 'shelf' | 'tight' | undefined;
  /** Pixels of space on each side of each sprite. With filter=mipmap, a multiple of 4 also makes every slot a multiple of 4, so that no neighbour shows down to a quarter of the size. By default, 4 with filter=mipmap, and otherwise 1. */
  padding?: number | undefined;
  /** Fixes the page width, and overrides maxWidth. By default, the smallest page is searched for. */
  width?: number | undefined;
  /** The largest page width, in pixels. */
  maxWidth?: number | undefined;
  /** The largest page height, in pixels. What does not fit goes to the next page. */
  maxHeight?: number | undefined;
  /** The build fails if the atlas needs more pages than this. By default, there is no limit. */
  maxPages?: number | undefined;
  /** Rounds page sizes up to powers of two; false crops each page to the area that it uses. */
  powerOfTwo?: boolean | undefined;
  /** Lets tight turn sprites by 90 degrees. It is an error with shelf and with some exports. */
  rotate?: boolean | undefined;
  /** Repeats a sprite's edge this many pixels into the padding, except on a trimmed side, so that tiles show no seams. At most padding. By default, all of padding with formats, runtimeAdapters or a filter other than nearest; otherwise 0. */
  extrude?: number | undefined;
  /** Gives transparent pixels the colour of visible ones nearby, so linear filtering leaves no dark fringe. By default, true with a filter other than nearest, unless the pages are premultiplied; otherwise false. */
  bleed?: boolean | undefined;
  /** A group name; the sprites of a group get pages of their own. In an atlas.properties, filter, padding, maxWidth and maxHeight stand beside this line, and hold for the whole group. */
  pageGroup?: string | undefined;
  /** False leaves out the padding along a page's edges, so a sprite 2048 pixels wide fits a page of that width. */
  edgePadding?: boolean | undefined;
  /** Makes pages as high as they are wide. */
  square?: boolean | undefined;
  /** The smallest page width, in pixels. */
  minWidth?: number | undefined;
  /** The smallest page height, in pixels. */
  minHeight?: number | undefined;
  /** The manifest of an earlier release, whose sprites keep their places. */
  keepLayout?: string | undefined;
  /** png, png8 (at most 256 colours) or webp. */
  pageFormat?: 'png' | 'png8' | 'webp' | undefined;
  /** For webp only: lossless, or 1 to 100. */
  quality?: string | number | undefined;
  /** small takes longer and writes smaller files; it changes no pixel. */
  compression?: 'fast' | 'small' | undefined;
  /** Multiplies each pixel's colour by its alpha. It is an error with pixi, phaser, css, javafx and fxgl, which would multiply again. */
  premultiplyAlpha?: boolean | undefined;
  /** The texture filter that the game draws with: nearest for pixel art, linear, mipmap, or a pair of libGDX's names such as MipMapNearestNearest/Nearest. The defaults of padding, extrude, bleed and resample follow from the filter. */
  filter?: string | undefined;
  /** Compressed GPU textures to write beside each page: bc7, bc3, etc2, astc, or basis for PixiJS. */
  gpuFormats?: 'bc7' | 'bc3' | 'etc2' | 'astc' | 'basis' | readonly ('bc7' | 'bc3' | 'etc2' | 'astc' | 'basis')[] | undefined;
  /** The file format of GPU textures: ktx2 or ktx. libGDX reads ktx. */
  gpuContainer?: 'ktx2' | 'ktx' | undefined;
  /** Mustache files that write a format of your own. anything.lua.mustache writes a .lua file beside the manifest. */
  templates?: string | readonly (string)[] | undefined;
  /** Writes target/atlas/<name>.html, a web page that shows the atlas. */
  preview?: boolean | undefined;
  /** Names the files: <name>.manifest, <name>.png, <name>-2.png and so on. It may contain /. */
  name?: string | undefined;
  /** Puts a hash of each page's content in its file name. */
  hashNames?: boolean | undefined;
  /** The number of threads; it does not change the output. By default, one for each core. */
  threads?: number | undefined;
  /** Fails the build if there is any warning, also one that an up-to-date build only repeats. It is meant for CI. */
  failOnWarning?: boolean | undefined;
}

export interface AssetsSettings {
  /** Ant patterns of the files to bake. By default, all. */
  includes?: string | readonly (string)[] | undefined;
  /** Ant patterns of the files to leave out. SCM and hidden files are always left out. */
  excludes?: string | readonly (string)[] | undefined;
  /** How many times the edge pixels are repeated around each tile, up to 64. */
  tileExtrude?: number | undefined;
  /** playable rewrites a WAV as 16-bit PCM if it is anything else. wav also decodes OGG, MP3 and FLAC, to name.wav. same copies every sound. */
  soundFormat?: 'playable' | 'wav' | 'same' | undefined;
  /** Fails the build if there is any warning, also one that an up-to-date build only repeats. It is meant for CI. */
  failOnWarning?: boolean | undefined;
}
