/** The threads and the share of the heap that a job may use. */
@NullMarked
package dev.spriteatlas.support.threads;

import org.jspecify.annotations.NullMarked;
