package dev.spriteatlas.graphics.atlas;

import dev.spriteatlas.graphics.geometry.Rotation;
import org.jspecify.annotations.Nullable;

/**
 * A named shape, whose content starts at x, y on a page.
 *
 * @param mergedArt a short hash of the pixels that the sprite shares with other sprites, if the manifest records one
 */
public record Sprite(
        String name,
        Shape shape,
        int page,
        int x,
        int y,
        Rotation rotation,
        @Nullable String mergedArt) {

    public boolean isRotated() {
        return rotation != Rotation.NONE;
    }
}
