package dev.spriteatlas.graphics.layout;

import java.util.ArrayList;
import java.util.HashMap;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.TreeSet;

/** Deals whole groups out to pages, and leaves the layout of each page to a packer. */
final class GroupedPages {
    private final Packer packer;
    private final PageRules rules;

    GroupedPages(Packer packer, PageRules rules) {
        this.packer = packer;
        this.rules = rules;
    }

    static boolean splitsAGroup(List<PageLayout> pages) {
        Map<Integer, Integer> pageOfGroup = new HashMap<>();
        for (int page = 0; page < pages.size(); page++) {
            for (Placement placement : pages.get(page).placements()) {
                int group = placement.slot().group();
                if (group != Slot.NO_GROUP && pageOfGroup.merge(group, page, Math::min) != page) {
                    return true;
                }
            }
        }
        return false;
    }

    List<PageLayout> pack(List<Slot> slots) throws GroupsTooLargeException {
        List<List<Slot>> units = units(slots);
        List<PageLayout> pages = new ArrayList<>();
        Set<Integer> tooLarge = new TreeSet<>();
        for (int first = 0; first < units.size(); ) {
            int end = endOfPage(units, first);
            List<PageLayout> packed = packer.pack(joined(units, first, end));
            if (packed.size() > 1) {
                tooLarge.add(units.get(first).get(0).group());
            }
            pages.addAll(packed);
            first = end;
        }
        if (!tooLarge.isEmpty()) {
            throw new GroupsTooLargeException(tooLarge);
        }
        return pages;
    }

    /** Each group, and each slot without one, in the order of their tallest slots. */
    private static List<List<Slot>> units(List<Slot> slots) {
        Map<Integer, List<Slot>> units = new LinkedHashMap<>();
        for (Slot slot : slots.stream().sorted(Slot.TALLEST_FIRST).toList()) {
            int key = slot.group() == Slot.NO_GROUP ? -1 - slot.id() : slot.group();
            units.computeIfAbsent(key, unused -> new ArrayList<>()).add(slot);
        }
        return new ArrayList<>(units.values());
    }

    /** Bisects for a long run of units that fits a page. The first unit is taken whether it fits or not. */
    private int endOfPage(List<List<Slot>> units, int first) {
        int most = first;
        long room = (long) rules.width() * rules.height();
        while (most < units.size() && room >= 0) {
            room -= Slot.area(units.get(most++));
        }
        int least = first + 1;
        while (least < most) {
            int middle = (least + most + 1) / 2;
            if (packer.fitsOnePage(joined(units, first, middle))) {
                least = middle;
            } else {
                most = middle - 1;
            }
        }
        return least;
    }

    private static List<Slot> joined(List<List<Slot>> units, int first, int end) {
        return units.subList(first, end).stream().flatMap(List::stream).toList();
    }
}
