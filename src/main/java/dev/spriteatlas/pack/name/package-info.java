/** The third step, <em>name</em>: from the pieces of sources to named sprites and animations. */
@NullMarked
package dev.spriteatlas.pack.name;

import org.jspecify.annotations.NullMarked;
