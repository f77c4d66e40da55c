/** Makes each font, at each scale, into sprites and metrics, and keeps those for the next bake. */
@NullMarked
package dev.spriteatlas.pack.fonts;

import org.jspecify.annotations.NullMarked;
