/** Pixels, rectangles and the finished atlas as plain values. Nothing here touches a file. */
@NullMarked
package dev.spriteatlas.graphics;

import org.jspecify.annotations.NullMarked;
