/** Writes the Java source that a game gets: the constants of its names, and the reader. */
@NullMarked
package dev.spriteatlas.format.java;

import org.jspecify.annotations.NullMarked;
