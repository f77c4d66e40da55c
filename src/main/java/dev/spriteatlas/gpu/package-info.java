/** Encodes pages as GPU textures with Khronos libktx, in a child JVM. */
@NullMarked
package dev.spriteatlas.gpu;

import org.jspecify.annotations.NullMarked;
