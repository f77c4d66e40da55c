/** Reads the descriptions of sprite sheets that other packers write. */
@NullMarked
package dev.spriteatlas.format.source.sheet;

import org.jspecify.annotations.NullMarked;
