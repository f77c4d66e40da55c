/** Imports fonts: each becomes sprites that hold its glyphs, and metrics. */
@NullMarked
package dev.spriteatlas.pack.importers.font;

import org.jspecify.annotations.NullMarked;
