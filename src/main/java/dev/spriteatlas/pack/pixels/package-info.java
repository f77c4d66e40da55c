/** Where decoded sprites wait between importing and drawing: in memory, or in a scratch file. */
@NullMarked
package dev.spriteatlas.pack.pixels;

import org.jspecify.annotations.NullMarked;
