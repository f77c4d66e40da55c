/** One package for each file format. The readers are below {@code source}, and every other package writes. */
@NullMarked
package dev.spriteatlas.format;

import org.jspecify.annotations.NullMarked;
