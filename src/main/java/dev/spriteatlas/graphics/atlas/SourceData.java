package dev.spriteatlas.graphics.atlas;

import dev.spriteatlas.graphics.geometry.Box;
import dev.spriteatlas.graphics.geometry.Size;
import java.util.List;

/**
 * What a source file says beyond its sprites and animations. A reader gives it from {@code Artwork.data}, the cache keeps
 * it, and a writer asks {@link Atlas#dataOf} for one kind. A new kind is a record here and a case in {@code MeasurementCodec}.
 */
public sealed interface SourceData permits Font, SourceData.Grid, SourceData.Cuts, SourceData.Recoloured {
    /** The grid by which a picture was cut into cells. */
    record Grid(int columns, int rows, Size cell) implements SourceData {}

    /** For each sprite of a file that is cut, by its index, where it lies in the file's picture. */
    record Cuts(List<Box> boxes) implements SourceData {}

    /** The indices of the {@code recolor} steps whose colour occurs in a file, among its edits and then its copy's. */
    record Recoloured(List<Integer> steps) implements SourceData {}

    /** Data with the name of its source, which is the name that the whole file would have as a sprite. */
    record Named(String name, SourceData data) {}
}
