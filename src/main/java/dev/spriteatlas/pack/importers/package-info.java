/** The first step, <em>claim</em>: the list of importers, and what is done alike for the sources of all. */
@NullMarked
package dev.spriteatlas.pack.importers;

import org.jspecify.annotations.NullMarked;
