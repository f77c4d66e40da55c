/** What a file of any type gives: sprites with their pixels, and animations of them. */
@NullMarked
package dev.spriteatlas.format.source.artwork;

import org.jspecify.annotations.NullMarked;
