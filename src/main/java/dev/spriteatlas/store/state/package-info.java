/** The checksummed binary files that one build leaves for the next. */
@NullMarked
package dev.spriteatlas.store.state;

import org.jspecify.annotations.NullMarked;
