/** Finds the files that an LDtk project and its levels name. */
@NullMarked
package dev.spriteatlas.format.ldtk;

import org.jspecify.annotations.NullMarked;
