/** The pipeline from a sprite folder to a published atlas, with its settings and its cache. */
@NullMarked
package dev.spriteatlas.bake;

import org.jspecify.annotations.NullMarked;
