/** Turns the {@code pack.json} files of libGDX's TexturePacker into settings of this plugin. */
@NullMarked
package dev.spriteatlas.pack.migrate;

import org.jspecify.annotations.NullMarked;
