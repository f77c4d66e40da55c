/** Stages a job's outputs, puts them in place together, and records by name which files are the job's. */
@NullMarked
package dev.spriteatlas.store.publish;

import org.jspecify.annotations.NullMarked;
