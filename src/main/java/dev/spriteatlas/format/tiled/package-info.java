/** Reads Tiled's maps, tilesets and templates, as XML or JSON, and writes them again with changes. */
@NullMarked
package dev.spriteatlas.format.tiled;

import org.jspecify.annotations.NullMarked;
