/** Pixel buffers and the operations on them. */
@NullMarked
package dev.spriteatlas.graphics.image;

import org.jspecify.annotations.NullMarked;
