package dev.spriteatlas.runtime;

/** A named rectangle that the artist marked, such as a hit box, in pixels of the untrimmed sprite. */
public final class SpriteSlice extends SpriteArea {

    SpriteSlice(ManifestLine line) {
        super(line);
    }
}
