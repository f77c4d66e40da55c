/** The manifest: how it is written and read, and how the files of an atlas are named. */
@NullMarked
package dev.spriteatlas.format.manifest;

import org.jspecify.annotations.NullMarked;
