/** Gives each element its values: the CSS cascade, and the lists of what is known to be drawn rightly. */
@NullMarked
package dev.spriteatlas.format.source.svg.style;

import org.jspecify.annotations.NullMarked;
