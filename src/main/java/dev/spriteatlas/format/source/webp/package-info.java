/** WebP files. Their container is read here, and libwebp decodes each picture in a child JVM. */
@NullMarked
package dev.spriteatlas.format.source.webp;

import org.jspecify.annotations.NullMarked;
