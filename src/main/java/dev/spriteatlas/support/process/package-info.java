/** Starts child JVMs. */
@NullMarked
package dev.spriteatlas.support.process;

import org.jspecify.annotations.NullMarked;
