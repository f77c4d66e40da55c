package dev.spriteatlas.runtime;

import java.util.Collections;
import java.util.List;
import java.util.Locale;
import java.util.Optional;
import java.util.stream.Collectors;

/** Where a sprite lies on its page. Draw it {@link #left} and {@link #top} pixels into its untrimmed size. */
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

    /** How a sprite was turned to lie on its page, where it then covers its height across and its width down. */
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

    /** The pixels that trimming cut on the left. */
    public int left() {
        return left;
    }

    /** The pixels that trimming cut at the top. */
    public int top() {
        return top;
    }

    /** Before trimming. */
    public int fullWidth() {
        return fullWidth;
    }

    public int fullHeight() {
        return fullHeight;
    }

    public Rotation rotation() {
        return rotation;
    }

    /** The left, right, top and bottom borders around a nine-patch's content, if they differ from its split. */
    public Optional<int[]> pad() {
        return copyOf(pad);
    }

    public List<SpriteSlice> slices() {
        return slices;
    }

    /** Empty if this frame has no such slice. */
    public Optional<SpriteSlice> slice(String name) {
        return slices.stream().filter(slice -> slice.name().equals(name)).findFirst();
    }

    /** The text on each of this frame's cels, from the bottom layer up, and last that of the slice that it was cut from. */
    public List<String> userData() {
        return data.isEmpty()
                ? List.of()
                : data.stream()
                        .map(line -> ManifestLine.unescaped(line.value))
                        .collect(Collectors.toUnmodifiableList());
    }

    /** The text on this frame's cel in one layer. */
    public Optional<String> userData(String layer) {
        return data.stream()
                .filter(line -> line.freeText("layer").orElse("").equals(layer))
                .map(line -> ManifestLine.unescaped(line.value))
                .findFirst();
    }
}
