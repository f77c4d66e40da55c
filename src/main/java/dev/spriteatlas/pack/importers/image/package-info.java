/** Imports single images, and cuts the pictures of the other importers too. */
@NullMarked
package dev.spriteatlas.pack.importers.image;

import org.jspecify.annotations.NullMarked;
