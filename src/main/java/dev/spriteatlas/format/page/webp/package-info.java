/** Encodes pages as WebP with libwebp, in a child JVM. */
@NullMarked
package dev.spriteatlas.format.page.webp;

import org.jspecify.annotations.NullMarked;
