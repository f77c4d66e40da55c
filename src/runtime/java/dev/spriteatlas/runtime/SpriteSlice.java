package dev.spriteatlas.runtime;

import java.util.Optional;

/** A named rectangle that the artist marked, such as a hit box, in pixels of the untrimmed sprite. */
public final class SpriteSlice extends SpriteArea {

    private final Optional<String> userData;

    SpriteSlice(ManifestLine line) {
        super(line);
        this.userData = line.freeText("data");
    }

    /** The text that the artist attached to it. */
    public Optional<String> userData() {
        return userData;
    }
}
