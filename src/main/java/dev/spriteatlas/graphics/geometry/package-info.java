/** Boxes, borders, points and quarter turns. */
@NullMarked
package dev.spriteatlas.graphics.geometry;

import org.jspecify.annotations.NullMarked;
