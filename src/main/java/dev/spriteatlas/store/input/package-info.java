/** Finds and reads a job's input files, and tells whether a file has changed. */
@NullMarked
package dev.spriteatlas.store.input;

import org.jspecify.annotations.NullMarked;
