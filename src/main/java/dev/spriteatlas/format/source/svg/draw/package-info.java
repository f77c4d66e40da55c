/** Records the shapes that JSVG works out, and paints them in layers. */
@NullMarked
package dev.spriteatlas.format.source.svg.draw;

import org.jspecify.annotations.NullMarked;
