/** The second step: from source files to named, measured sprites and animations. */
@NullMarked
package dev.spriteatlas.pack.measure;

import org.jspecify.annotations.NullMarked;
