/** Renders TTF and OTF fonts with FreeType and HarfBuzz, in a child JVM. */
@NullMarked
package dev.spriteatlas.format.source.freetype;

import org.jspecify.annotations.NullMarked;
