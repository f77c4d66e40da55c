/** The ICC colour profiles that image files embed. */
@NullMarked
package dev.spriteatlas.format.source.icc;

import org.jspecify.annotations.NullMarked;
