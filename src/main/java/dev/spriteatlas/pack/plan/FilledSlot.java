package dev.spriteatlas.pack.plan;

import dev.spriteatlas.graphics.geometry.Box;
import dev.spriteatlas.graphics.geometry.Rotation;
import dev.spriteatlas.pack.name.NamedSprite;
import dev.spriteatlas.support.hash.Digest;

/**
 * A slot on a page, and what is drawn in it.
 *
 * @param sprite of those that are merged into the slot, the first by name
 * @param box with the padding
 */
public record FilledSlot(NamedSprite sprite, SlotBorder border, Box box, Rotation rotation) {
    /** Equal for two slots exactly when they look alike. */
    public Digest appearance() {
        Digest upright = border.appearanceAround(sprite.piece().pixels());
        return rotation == Rotation.NONE ? upright : upright.with(Digest.of(rotation.name()));
    }
}
