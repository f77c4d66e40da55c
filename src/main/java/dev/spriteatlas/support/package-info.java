/** What every other wing needs, and which knows nothing of sprites: messages, names, files, hashes, threads and child JVMs. */
@NullMarked
package dev.spriteatlas.support;

import org.jspecify.annotations.NullMarked;
