/** Draws SVG with JSVG, which is loaded only when such a file is met. */
@NullMarked
package dev.spriteatlas.format.source.svg;

import org.jspecify.annotations.NullMarked;
