/** Compiles a game's saved sources, and tells what a changed class means for other sources and for a running JVM. */
@NullMarked
package dev.spriteatlas.live.compile;

import org.jspecify.annotations.NullMarked;
