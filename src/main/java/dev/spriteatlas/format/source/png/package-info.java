/** Reads PNG and APNG without AWT, which changes grey values and is slow for each file. */
@NullMarked
package dev.spriteatlas.format.source.png;

import org.jspecify.annotations.NullMarked;
