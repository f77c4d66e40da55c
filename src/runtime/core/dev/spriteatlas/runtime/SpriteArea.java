package dev.spriteatlas.runtime;

import java.util.Optional;

/**
 * What a sprite ({@link SpriteRegion}) and a slice ({@link SpriteSlice}) both have: a name, a rectangle, and perhaps a
 * pivot and nine-patch borders. Lengths are in pixels, x grows to the right and y grows downwards.
 *
 * <p>A <em>pivot</em> is the point by which a game positions the picture, such as a character's feet. A
 * <em>nine-patch</em> is a picture, such as a button, whose middle stretches while its borders keep their size.
 * <em>Trimming</em> cuts the transparent margins off a sprite before packing.
 */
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

    /**
     * The rectangle's left edge, in pixels. A sprite's is measured from the left of its page. A slice's is measured
     * from the left of the untrimmed sprite.
     */
    public final int x() {
        return x;
    }

    /**
     * The rectangle's top edge, in pixels. A sprite's is measured from the top of its page. A slice's is measured from
     * the top of the untrimmed sprite.
     */
    public final int y() {
        return y;
    }

    /** The width in pixels. For a sprite, this is the width after trimming and before rotation. */
    public final int width() {
        return width;
    }

    /** The height in pixels. For a sprite, this is the height after trimming and before rotation. */
    public final int height() {
        return height;
    }

    public final boolean hasPivot() {
        return pivot.length > 0;
    }

    /**
     * The pivot's distance in pixels from the left edge of the untrimmed sprite, or of the slice. Without a pivot, 0.
     */
    public final float pivotX() {
        return hasPivot() ? (float) pivot[0] : 0;
    }

    /**
     * The pivot's distance in pixels from the top edge of the untrimmed sprite, or of the slice. Without a pivot, 0.
     */
    public final float pivotY() {
        return hasPivot() ? (float) pivot[1] : 0;
    }

    /**
     * The borders of a nine-patch that do not stretch, in pixels, in the order left, right, top, bottom. Empty for any
     * other picture.
     */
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
