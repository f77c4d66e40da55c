/** What the PNG reader and the PNG writer share: chunks, the header and row filters. */
@NullMarked
package dev.spriteatlas.format.png;

import org.jspecify.annotations.NullMarked;
