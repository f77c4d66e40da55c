package dev.spriteatlas.graphics.layout;

import java.util.Comparator;
import java.util.List;

/**
 * A rectangle to place.
 *
 * @param id its place in the caller's list, which breaks all ties; the caller sorts that list by name
 * @param width with padding, before alignment
 * @param group slots with the same group share a page, unless that is {@link #NO_GROUP}
 */
public record Slot(int id, int width, int height, boolean mayRotate, int group) {
    public static final int NO_GROUP = -1;

    static final Comparator<Slot> TALLEST_FIRST = (a, b) -> compare(b.height - a.height, b.width - a.width, a, b);
    static final Comparator<Slot> WIDEST_FIRST = (a, b) -> compare(b.width - a.width, b.height - a.height, a, b);
    static final Comparator<Slot> LARGEST_FIRST =
            (a, b) -> compare(Long.compare(b.area(), a.area()), b.height - a.height, a, b);

    private static int compare(int first, int second, Slot a, Slot b) {
        if (first != 0) {
            return first;
        }
        return second != 0 ? second : a.id - b.id;
    }

    long area() {
        return (long) width * height;
    }

    static long area(List<Slot> slots) {
        long area = 0;
        for (Slot slot : slots) {
            area += slot.area();
        }
        return area;
    }
}
