/** Writes sprites back into files of their own. */
@NullMarked
package dev.spriteatlas.pack.unpack;

import org.jspecify.annotations.NullMarked;
