/** Starts the game's JVM, and swaps changed classes into it or restarts it. */
@NullMarked
package dev.spriteatlas.live.game;

import org.jspecify.annotations.NullMarked;
