/** The kind of job that bakes a folder of maps, sounds and other files, each by its type. */
@NullMarked
package dev.spriteatlas.assets;

import org.jspecify.annotations.NullMarked;
