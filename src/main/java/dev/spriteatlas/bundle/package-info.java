/** Packs asset folders and baked atlases into one indexed file. */
@NullMarked
package dev.spriteatlas.bundle;

import org.jspecify.annotations.NullMarked;
