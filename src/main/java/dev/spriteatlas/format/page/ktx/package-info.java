/** Encodes pages as GPU textures with Khronos libktx, in a child JVM. */
@NullMarked
package dev.spriteatlas.format.page.ktx;

import org.jspecify.annotations.NullMarked;
