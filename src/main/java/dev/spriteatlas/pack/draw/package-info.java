/** The fourth step: the pixels of a page, a band of rows at a time, so that no whole page is ever in memory. */
@NullMarked
package dev.spriteatlas.pack.draw;

import org.jspecify.annotations.NullMarked;
