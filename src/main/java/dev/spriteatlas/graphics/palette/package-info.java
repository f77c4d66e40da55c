/** Chooses at most 256 colours for a page. All of it is whole numbers, so every machine chooses the same. */
@NullMarked
package dev.spriteatlas.graphics.palette;

import org.jspecify.annotations.NullMarked;
