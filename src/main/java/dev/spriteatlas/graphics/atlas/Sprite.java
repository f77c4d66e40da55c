package dev.spriteatlas.graphics.atlas;

import dev.spriteatlas.graphics.geometry.Rotation;

/** A named shape, whose content starts at x, y on a page. */
public record Sprite(String name, Shape shape, int page, int x, int y, Rotation rotation) {

    public boolean isRotated() {
        return rotation != Rotation.NONE;
    }
}
