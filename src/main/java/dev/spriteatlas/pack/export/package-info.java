/** The sixth step: one writer for each description of an atlas. */
@NullMarked
package dev.spriteatlas.pack.export;

import org.jspecify.annotations.NullMarked;
