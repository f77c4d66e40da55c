/** Where decoded sprites wait between measuring and drawing: in memory, or in a scratch file. */
@NullMarked
package dev.spriteatlas.pack.pixels;

import org.jspecify.annotations.NullMarked;
