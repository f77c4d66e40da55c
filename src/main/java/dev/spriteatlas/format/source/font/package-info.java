/** Reads bitmap fonts: BMFont files, and grids of glyphs. */
@NullMarked
package dev.spriteatlas.format.source.font;

import org.jspecify.annotations.NullMarked;
