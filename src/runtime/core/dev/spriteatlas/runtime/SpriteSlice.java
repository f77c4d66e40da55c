package dev.spriteatlas.runtime;

import java.util.Optional;

/**
 * A slice: a named rectangle that the artist marked in a sprite, such as a hit box. The slice's position is in pixels
 * from the top left corner of the untrimmed sprite.
 */
public final class SpriteSlice extends SpriteArea {

    private final Optional<String> userData;

    SpriteSlice(ManifestLine line) {
        super(line);
        this.userData = line.freeText("data");
    }

    /** The text that the artist attached to the slice, if any. */
    public Optional<String> userData() {
        return userData;
    }
}
