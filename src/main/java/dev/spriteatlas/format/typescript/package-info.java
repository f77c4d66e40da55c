/** Writes TypeScript for a web game. */
@NullMarked
package dev.spriteatlas.format.typescript;

import org.jspecify.annotations.NullMarked;
