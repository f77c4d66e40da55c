/** Scales, outlines and arranges the glyphs of a font. */
@NullMarked
package dev.spriteatlas.graphics.font;

import org.jspecify.annotations.NullMarked;
