/** Imports images that come with a description of their regions. */
@NullMarked
package dev.spriteatlas.pack.importers.sheet;

import org.jspecify.annotations.NullMarked;
