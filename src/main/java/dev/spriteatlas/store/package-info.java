/** What a job keeps on disk: its view of the input files, its cache, and its published outputs. */
@NullMarked
package dev.spriteatlas.store;

import org.jspecify.annotations.NullMarked;
