/** Reads {@code atlas.properties} files, and finds the lines that hold for a path. */
@NullMarked
package dev.spriteatlas.format.settings;

import org.jspecify.annotations.NullMarked;
