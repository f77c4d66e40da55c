package dev.spriteatlas.graphics.layout;

import java.util.ArrayList;
import java.util.List;

/**
 * A page's size as it is written, and what lies on it.
 *
 * @param slotArea the pixels that its slots cover
 */
public record PageLayout(int width, int height, long slotArea, List<Placement> placements) {

    static PageLayout of(int width, int height, List<Placement> placements) {
        long slotArea = 0;
        for (Placement placement : placements) {
            slotArea += placement.slot().area();
        }
        return new PageLayout(width, height, slotArea, placements);
    }

    public long area() {
        return (long) width * height;
    }

    long waste() {
        return area() - slotArea;
    }

    List<Slot> slots() {
        List<Slot> slots = new ArrayList<>(placements.size());
        for (Placement placement : placements) {
            slots.add(placement.slot());
        }
        return slots;
    }

    /** Smaller area wins, then the squarer page, then the wider one. */
    boolean beats(PageLayout other) {
        if (area() != other.area()) {
            return area() < other.area();
        }
        int squarer = Math.abs(other.width - other.height) - Math.abs(width - height);
        return squarer != 0 ? squarer > 0 : width > other.width;
    }
}
