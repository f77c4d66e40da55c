/** Reads an SVG file into a tree of elements. */
@NullMarked
package dev.spriteatlas.format.source.svg.markup;

import org.jspecify.annotations.NullMarked;
