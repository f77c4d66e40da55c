package dev.spriteatlas.runtime;

import java.util.Collections;
import java.util.List;
import java.util.Locale;
import java.util.Optional;
import java.util.stream.Collectors;

/**
 * A sprite, and the rectangle that the sprite covers on its page.
 *
 * <p>The page holds only the trimmed sprite, without its transparent margins. To put the untrimmed sprite's top left
 * corner at x, y, draw the rectangle at {@code x + left(), y + top()}, with y growing downwards.
 */
public final class SpriteRegion extends SpriteArea {
    private final AtlasPage page;
    private final int left;
    private final int top;
    private final int fullWidth;
    private final int fullHeight;
    private final Rotation rotation;
    private final int[] pad;
    private final List<SpriteSlice> slices;
    private final List<ManifestLine> data;

    /**
     * How the packer rotated a sprite to fit the page: not at all, or by 90 degrees clockwise or counter-clockwise. On
     * the page, a rotated sprite is {@code height()} pixels wide and {@code width()} pixels high.
     */
    public enum Rotation {
        NONE,
        CW,
        CCW
    }

    SpriteRegion(ManifestLine line, AtlasPage page, List<SpriteSlice> slices, List<ManifestLine> data) {
        super(line);
        this.data = data;
        this.page = page;
        this.left = line.number("left", 0);
        this.top = line.number("top", 0);
        this.fullWidth = line.number("fullW", width());
        this.fullHeight = line.number("fullH", height());
        this.rotation = Rotation.valueOf(line.text("rotate", "none").toUpperCase(Locale.ROOT));
        this.pad = line.borders("pad");
        this.slices = Collections.unmodifiableList(slices);
    }

    public AtlasPage page() {
        return page;
    }

    /** How many pixels trimming cut from the sprite's left side. */
    public int left() {
        return left;
    }

    /** How many pixels trimming cut from the sprite's top. */
    public int top() {
        return top;
    }

    /** The sprite's width in pixels before trimming. */
    public int fullWidth() {
        return fullWidth;
    }

    /** The sprite's height in pixels before trimming. */
    public int fullHeight() {
        return fullHeight;
    }

    public Rotation rotation() {
        return rotation;
    }

    /**
     * The padding between a nine-patch's edges and its content, such as a button's label. The values are pixels, in the
     * order left, right, top, bottom. Empty unless the padding differs from {@link #split}.
     */
    public Optional<int[]> pad() {
        return copyOf(pad);
    }

    /** The named rectangles that the artist marked in this sprite, such as hit boxes. */
    public List<SpriteSlice> slices() {
        return slices;
    }

    /** Finds a slice by name. Empty if this sprite has no such slice, even if other frames of the animation do. */
    public Optional<SpriteSlice> slice(String name) {
        return slices.stream().filter(slice -> slice.name().equals(name)).findFirst();
    }

    /**
     * The texts that the artist attached to this frame in Aseprite. First comes the text of each cel (one layer's
     * picture in one frame), from the bottom layer up. If the sprite was cut out by a slice, that slice's text comes
     * last.
     */
    public List<String> userData() {
        return data.isEmpty()
                ? List.of()
                : data.stream()
                        .map(line -> ManifestLine.unescaped(line.value))
                        .collect(Collectors.collectingAndThen(Collectors.toList(), Collections::unmodifiableList));
    }

    /** The text that the artist attached to this frame's cel in the named layer, if any. */
    public Optional<String> userData(String layer) {
        return data.stream()
                .filter(line -> line.freeText("layer").orElse("").equals(layer))
                .map(line -> ManifestLine.unescaped(line.value))
                .findFirst();
    }
}
