package dev.spriteatlas.graphics.layout;

import java.util.Comparator;

/** Where a slot lies on its page. A rotated one covers its height across and its width down. */
public record Placement(Slot slot, int x, int y, boolean rotated) {
    static final Comparator<Placement> READING_ORDER =
            (a, b) -> a.y != b.y ? a.y - b.y : a.x != b.x ? a.x - b.x : a.slot.id() - b.slot.id();
}
