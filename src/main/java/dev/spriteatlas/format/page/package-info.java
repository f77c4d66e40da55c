/** The writers of page files, one package for each format. */
@NullMarked
package dev.spriteatlas.format.page;

import org.jspecify.annotations.NullMarked;
