/** The values that every step shares: atlases, sprites, animations, limits and problems. */
@NullMarked
package dev.spriteatlas.model;

import org.jspecify.annotations.NullMarked;
