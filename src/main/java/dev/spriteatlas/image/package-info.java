/** Pixel buffers and the operations on them. */
@NullMarked
package dev.spriteatlas.image;

import org.jspecify.annotations.NullMarked;
