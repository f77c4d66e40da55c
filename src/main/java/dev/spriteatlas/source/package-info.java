/** From files to named sprites: folder settings, image types, nine-patches and animations. */
@NullMarked
package dev.spriteatlas.source;

import org.jspecify.annotations.NullMarked;
