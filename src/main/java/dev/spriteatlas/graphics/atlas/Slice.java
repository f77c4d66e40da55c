package dev.spriteatlas.graphics.atlas;

import dev.spriteatlas.graphics.geometry.Borders;
import dev.spriteatlas.graphics.geometry.Box;
import dev.spriteatlas.graphics.geometry.Pivot;
import org.jspecify.annotations.Nullable;

/**
 * A named part of a sprite, in untrimmed pixels. Its pivot and split are relative to the slice.
 *
 * @param userData empty if it has none
 */
public record Slice(
        String name,
        Box bounds,
        @Nullable Pivot pivot,
        @Nullable Borders split,
        String userData) {
    public Slice withBounds(Box newBounds) {
        return new Slice(name, newBounds, pivot, split, userData);
    }

    public Slice withUserData(String text) {
        return new Slice(name, bounds, pivot, split, text);
    }
}
