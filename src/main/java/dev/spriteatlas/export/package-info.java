/** One writer for each format that describes an atlas. */
@NullMarked
package dev.spriteatlas.export;

import org.jspecify.annotations.NullMarked;
