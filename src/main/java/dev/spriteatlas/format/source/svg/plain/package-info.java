/** Rewrites an SVG as plain shapes, with no reference, style sheet or effect left for JSVG to resolve. */
@NullMarked
package dev.spriteatlas.format.source.svg.plain;

import org.jspecify.annotations.NullMarked;
