/** Rules for the names of sprites: their order, their Unicode form, and how to write them safely into other files. */
@NullMarked
package dev.spriteatlas.support.names;

import org.jspecify.annotations.NullMarked;
