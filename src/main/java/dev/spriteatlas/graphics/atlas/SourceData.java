package dev.spriteatlas.graphics.atlas;

import dev.spriteatlas.graphics.geometry.Size;

/**
 * What a source file says beyond its sprites and animations. An importer gives it in {@code Imported}, the cache keeps
 * it, and a writer asks {@link Atlas#dataOf} for one kind. A new kind is a record here and a case in {@code ImportedCodec}.
 */
public sealed interface SourceData permits Font, SourceData.Grid {
    /** The grid by which a picture was cut into cells. */
    record Grid(int columns, int rows, Size cell) implements SourceData {}

    /** Data with the name of its source, which is the name that the whole file would have as a sprite. */
    record Named(String name, SourceData data) {}
}
