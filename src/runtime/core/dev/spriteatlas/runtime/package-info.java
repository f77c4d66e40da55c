/**
 * The reader: the classes with which a game loads atlases and bundles. The plugin copies these sources into the game's
 * own package. Start at {@link dev.spriteatlas.runtime.SpriteAtlas} or {@link dev.spriteatlas.runtime.AssetBundle}.
 *
 * <p>The reader must compile with Java 11 and the module {@code java.base} alone, except that each drawing class needs
 * its graphics library. The reader therefore has no nullness annotations, and none of its public methods takes or
 * returns null.
 */
@NullMarked
package dev.spriteatlas.runtime;

import org.jspecify.annotations.NullMarked;
