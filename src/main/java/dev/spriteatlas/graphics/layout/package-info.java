/** Turns rectangles into positions on pages. It sees no pixel and no file. */
@NullMarked
package dev.spriteatlas.graphics.layout;

import org.jspecify.annotations.NullMarked;
