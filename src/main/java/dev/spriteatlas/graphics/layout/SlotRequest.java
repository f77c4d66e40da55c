package dev.spriteatlas.graphics.layout;

import org.jspecify.annotations.Nullable;

/**
 * One sprite's call for room in a {@link KeptLayout}.
 *
 * @param art equal for sprites that may share a slot
 * @param pageGroup a page holds the sprites of one page group only
 * @param old null for a new sprite
 */
public record SlotRequest(
        Slot slot, int art, String pageGroup, @Nullable OldPlace old, ArtChange change) {
    /** Equal for the requests that must share a page. */
    int unit() {
        return slot.group() == Slot.NO_GROUP ? -1 - slot.id() : slot.group();
    }
}
