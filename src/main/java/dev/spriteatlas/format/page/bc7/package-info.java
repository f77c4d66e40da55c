/** Compresses pixels as BC7, by the Khronos Data Format Specification. Java's floats are strict, so the bytes are the same everywhere. */
@NullMarked
package dev.spriteatlas.format.page.bc7;

import org.jspecify.annotations.NullMarked;
