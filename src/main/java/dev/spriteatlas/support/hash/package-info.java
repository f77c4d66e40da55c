/** The hash that stands for content, in the manifest and in every cache. */
@NullMarked
package dev.spriteatlas.support.hash;

import org.jspecify.annotations.NullMarked;
