/** The fifth step: from drawn pages to files, with one codec for each kind of file. */
@NullMarked
package dev.spriteatlas.pack.encode;

import org.jspecify.annotations.NullMarked;
