/** A finished atlas, as the manifest and the exports describe it. */
@NullMarked
package dev.spriteatlas.graphics.atlas;

import org.jspecify.annotations.NullMarked;
