/** The goals that keep running: a session watches files, compiles saved code and keeps the game up to date. */
@NullMarked
package dev.spriteatlas.live;

import org.jspecify.annotations.NullMarked;
