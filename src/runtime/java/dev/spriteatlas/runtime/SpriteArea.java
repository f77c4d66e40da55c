package dev.spriteatlas.runtime;

import java.util.Optional;

/** What sprites and slices share: a name, a rectangle, and perhaps a pivot and nine-patch borders. */
public abstract class SpriteArea {
    private final String name;
    private final int x;
    private final int y;
    private final int width;
    private final int height;
    private final double[] pivot;
    private final int[] split;

    SpriteArea(ManifestLine line) {
        name = line.value;
        x = line.number("x");
        y = line.number("y");
        width = line.number("w");
        height = line.number("h");
        pivot = line.point("pivot");
        split = line.borders("split");
    }

    public final String name() {
        return name;
    }

    /** From the left of the page for a region, and of the untrimmed sprite for a slice. */
    public final int x() {
        return x;
    }

    /** From the top. */
    public final int y() {
        return y;
    }

    /** After trimming and before rotation. */
    public final int width() {
        return width;
    }

    public final int height() {
        return height;
    }

    public final boolean hasPivot() {
        return pivot.length > 0;
    }

    /** In pixels from the left of the untrimmed sprite, or of the slice; 0 if there is no pivot. */
    public final float pivotX() {
        return hasPivot() ? (float) pivot[0] : 0;
    }

    /** In pixels from the top; 0 if there is no pivot. */
    public final float pivotY() {
        return hasPivot() ? (float) pivot[1] : 0;
    }

    /** The left, right, top and bottom borders that do not stretch. */
    public final Optional<int[]> split() {
        return copyOf(split);
    }

    static Optional<int[]> copyOf(int[] borders) {
        return borders.length == 0 ? Optional.empty() : Optional.of(borders.clone());
    }

    @Override
    public final String toString() {
        return name;
    }
}
