/** Scanning, fingerprints, locking and publishing: all that knows how file systems misbehave. */
@NullMarked
package dev.spriteatlas.files;

import org.jspecify.annotations.NullMarked;
