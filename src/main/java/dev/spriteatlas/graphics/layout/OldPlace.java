package dev.spriteatlas.graphics.layout;

import dev.spriteatlas.graphics.geometry.Box;

/**
 * Where a sprite's slot was in an earlier layout.
 *
 * @param box as it lay on the page, with the present padding
 * @param inherited whether it was the place of a sprite that is gone, which this one may be under a new name
 */
public record OldPlace(int page, Box box, boolean rotated, boolean inherited) {
    /** Equal for all the sprites that have a right to one slot. */
    OldPlace slot() {
        return new OldPlace(page, box, rotated, false);
    }
}
