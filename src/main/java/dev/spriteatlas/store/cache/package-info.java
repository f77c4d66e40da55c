/** Tells whether a job has work to do, and keeps the work that it may reuse. Atlases and bundles share it. */
@NullMarked
package dev.spriteatlas.store.cache;

import org.jspecify.annotations.NullMarked;
