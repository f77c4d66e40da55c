/** Checks and bakes Tiled's maps, tilesets and templates. */
@NullMarked
package dev.spriteatlas.assets.tiled;

import org.jspecify.annotations.NullMarked;
