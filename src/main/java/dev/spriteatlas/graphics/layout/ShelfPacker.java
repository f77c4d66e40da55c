package dev.spriteatlas.graphics.layout;

import java.util.ArrayList;
import java.util.List;

/** Fills shelves from the left, tallest slots first, and never returns to an earlier shelf. */
final class ShelfPacker implements Packer {
    private final PageRules rules;

    ShelfPacker(PageRules rules) {
        this.rules = rules;
    }

    @Override
    public List<PageLayout> pack(List<Slot> slots) {
        List<Slot> left = sorted(slots);
        List<PageLayout> pages = new ArrayList<>();
        while (true) {
            PageLayout page = fill(left, rules.width());
            if (page.placements().size() == left.size()) {
                pages.add(smallestPage(left, page));
                return pages;
            }
            pages.add(rules.powerOfTwo() ? rules.widened(page) : page);
            left = left.subList(page.placements().size(), left.size());
        }
    }

    @Override
    public boolean fitsOnePage(List<Slot> slots) {
        return fill(sorted(slots), rules.width()).placements().size() == slots.size();
    }

    private static List<Slot> sorted(List<Slot> slots) {
        List<Slot> sorted = new ArrayList<>(slots);
        sorted.sort(Slot.TALLEST_FIRST);
        return sorted;
    }

    private PageLayout smallestPage(List<Slot> slots, PageLayout widest) {
        PageLayout best = widest;
        for (int width : rules.widths()) {
            PageLayout page = fill(slots, width);
            if (page.placements().size() == slots.size() && page.beats(best)) {
                best = page;
            }
        }
        return best;
    }

    /** Places slots from the start of the list until one does not fit. */
    private PageLayout fill(List<Slot> slots, int pageWidth) {
        List<Placement> placements = new ArrayList<>();
        int x = 0;
        int shelfTop = 0;
        int usedWidth = 0;
        int usedHeight = 0;
        for (Slot slot : slots) {
            int width = rules.aligned(slot.width());
            int height = rules.aligned(slot.height());
            if (x + width > pageWidth) {
                x = 0;
                shelfTop = usedHeight;
            }
            if (width > pageWidth || shelfTop + height > rules.height()) {
                break;
            }
            placements.add(new Placement(slot, x, shelfTop, false));
            x += width;
            usedWidth = Math.max(usedWidth, x);
            usedHeight = Math.max(usedHeight, shelfTop + height);
        }
        return rules.page(usedWidth, usedHeight, placements);
    }
}
