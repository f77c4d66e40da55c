/** Writes PNG with a deflater of our own, since the bytes of the JDK's deflater differ between machines. */
@NullMarked
package dev.spriteatlas.format.page.png;

import org.jspecify.annotations.NullMarked;
