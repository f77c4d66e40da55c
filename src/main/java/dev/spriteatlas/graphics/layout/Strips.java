package dev.spriteatlas.graphics.layout;

import java.util.ArrayList;
import java.util.Comparator;
import java.util.HashMap;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.function.Function;

/**
 * Joins slots that look alike into strips, which are then placed as one. Deflate looks back only a few rows of a page, so
 * it finds what two frames share only if they lie at the same height.
 */
final class Strips {
    /** Longer strips leave more gaps. */
    private static final int STRIPS_ACROSS_A_PAGE = 6;

    /** Lower slots stay loose, since they fill the gaps between strips. */
    private static final int LOWEST = 20;

    private final List<Slot> toPlace = new ArrayList<>();
    private final Map<Integer, List<Slot>> membersById = new HashMap<>();

    Strips(List<Slot> slots, Function<Slot, String> family, PageRules rules) {
        Map<String, List<Slot>> families = new LinkedHashMap<>();
        for (Slot slot : slots) {
            families.computeIfAbsent(family.apply(slot) + "\n" + slot.group(), unused -> new ArrayList<>())
                    .add(slot);
        }
        int longest = rules.width() / STRIPS_ACROSS_A_PAGE;
        for (List<Slot> members : families.values()) {
            members.sort(Comparator.comparingInt((Slot slot) -> -slot.height()).thenComparingInt(Slot::id));
            int start = 0;
            while (start < members.size()) {
                int height = members.get(start).height();
                int width = rules.aligned(members.get(start).width());
                int end = start + 1;
                while (end < members.size()
                        && height <= rules.height()
                        && height >= LOWEST
                        && height == members.get(end).height()
                        && width + rules.aligned(members.get(end).width()) <= longest) {
                    width += rules.aligned(members.get(end++).width());
                }
                add(members.subList(start, end), width);
                start = end;
            }
        }
    }

    private void add(List<Slot> members, int width) {
        Slot first = members.get(0);
        if (members.size() == 1) {
            toPlace.add(first);
        } else {
            toPlace.add(new Slot(first.id(), width, first.height(), false, first.group()));
            membersById.put(first.id(), members);
        }
    }

    /** The strips, and the slots that are in none. */
    List<Slot> toPlace() {
        return toPlace;
    }

    /** The page with each strip replaced by its slots. */
    PageLayout unpack(PageLayout page, PageRules rules) {
        List<Placement> placements = new ArrayList<>();
        for (Placement placement : page.placements()) {
            int x = placement.x();
            for (Slot slot : membersById.getOrDefault(placement.slot().id(), List.of(placement.slot()))) {
                placements.add(new Placement(slot, x, placement.y(), placement.rotated()));
                x += rules.aligned(slot.width());
            }
        }
        return PageLayout.of(page.width(), page.height(), placements);
    }
}
