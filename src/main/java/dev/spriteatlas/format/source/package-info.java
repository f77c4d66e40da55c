/** The readers of artists' files, one package for each format, and the registry that picks one for a file. */
@NullMarked
package dev.spriteatlas.format.source;

import org.jspecify.annotations.NullMarked;
