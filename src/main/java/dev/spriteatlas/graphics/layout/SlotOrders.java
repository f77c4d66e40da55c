package dev.spriteatlas.graphics.layout;

import java.util.ArrayList;
import java.util.Comparator;
import java.util.HashMap;
import java.util.List;
import java.util.Map;

/** Some slots, sorted once in each order that a search asks for. */
final class SlotOrders {
    private final List<Slot> slots;
    private final Map<Comparator<Slot>, List<Slot>> sorted = new HashMap<>();
    private int leastWidth = Integer.MAX_VALUE;
    private int leastHeight = Integer.MAX_VALUE;

    SlotOrders(List<Slot> slots) {
        this.slots = slots;
        for (Slot slot : slots) {
            int shorter = Math.min(slot.width(), slot.height());
            leastWidth = Math.min(leastWidth, slot.mayRotate() ? shorter : slot.width());
            leastHeight = Math.min(leastHeight, slot.mayRotate() ? shorter : slot.height());
        }
    }

    int count() {
        return slots.size();
    }

    List<Slot> in(Comparator<Slot> order) {
        List<Slot> ordered = sorted.get(order);
        if (ordered == null) {
            ordered = new ArrayList<>(slots);
            ordered.sort(order);
            sorted.put(order, ordered);
        }
        return ordered;
    }

    /** The free space of an empty page for these slots. */
    FreeSpace emptySpace(int width, int height) {
        return new FreeSpace(width, height, leastWidth, leastHeight);
    }
}
