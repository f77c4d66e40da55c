/** The simpler kinds of asset: images, sounds, and the files of libGDX that name sprites. */
@NullMarked
package dev.spriteatlas.assets.kinds;

import org.jspecify.annotations.NullMarked;
