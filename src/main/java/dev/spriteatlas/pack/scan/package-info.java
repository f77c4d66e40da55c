/** The first step: from folders to source files, each with its settings. */
@NullMarked
package dev.spriteatlas.pack.scan;

import org.jspecify.annotations.NullMarked;
