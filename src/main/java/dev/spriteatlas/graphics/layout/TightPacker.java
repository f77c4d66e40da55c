package dev.spriteatlas.graphics.layout;

import java.util.ArrayList;
import java.util.Collections;
import java.util.IdentityHashMap;
import java.util.List;
import java.util.Set;

/**
 * Makes one pass of MaxRects, fills the last few pages again with more care, and then searches for the size of the very
 * last. Each search stops when little is left to gain or its allowance of counted work is spent, never by the clock, so
 * the result is the same on every machine and the time grows with the number of slots.
 */
final class TightPacker implements Packer {
    private static final long BASE_WORK = 16_000_000;
    private static final long WORK_PER_SLOT = 300;

    /** Searching ends once no more than one pixel in this many is wasted. */
    private static final int GOOD_ENOUGH = 100;

    /** Each of these is chosen from all their slots, so the work grows with the square of this number. */
    private static final int REFILLED_PAGES = 8;

    private final PageRules rules;
    private final MaxRects maxRects;
    private final PageSearch search;

    TightPacker(PageRules rules) {
        this.rules = rules;
        this.maxRects = new MaxRects(rules);
        this.search = new PageSearch(rules, maxRects);
    }

    @Override
    public boolean fitsOnePage(List<Slot> slots) {
        return !firstPass(slots, 1).isEmpty();
    }

    @Override
    public List<PageLayout> pack(List<Slot> slots) {
        long allowance = BASE_WORK + WORK_PER_SLOT * slots.size();
        List<PageLayout> pages = new ArrayList<>(firstPass(slots, Integer.MAX_VALUE));
        tighten(pages.subList(Math.max(0, pages.size() - REFILLED_PAGES), pages.size()), allowance);
        long slotArea = Slot.area(slots);
        long goal = slotArea + slotArea / GOOD_ENOUGH - Full.of(pages).area();
        pages.add(search.smallest(pages.remove(pages.size() - 1), goal, allowance / 2));
        return pages;
    }

    private List<PageLayout> firstPass(List<Slot> slots, int maxPages) {
        return maxRects.fill(new SlotOrders(slots), Strategy.FIRST, rules.width(), rules.height(), maxPages);
    }

    /** The sums over all pages but the last, whose size is settled later. */
    private record Full(long area, long waste) {
        static Full of(List<PageLayout> pages) {
            long area = 0;
            long waste = 0;
            for (PageLayout page : pages.subList(0, pages.size() - 1)) {
                area += page.area();
                waste += page.waste();
            }
            return new Full(area, waste);
        }
    }

    /** Fills the pages one after another, each in the best of many ways, and keeps the result if it is better. */
    private void tighten(List<PageLayout> pages, long allowance) {
        Full before = Full.of(pages);
        // Stricter than the goal, since the last page has no small slots left to fill its gaps.
        if (3 * GOOD_ENOUGH * before.waste() <= 2 * before.area()) {
            return;
        }
        List<Slot> left = new ArrayList<>();
        for (PageLayout page : pages) {
            left.addAll(page.slots());
        }
        List<PageLayout> refilled = new ArrayList<>();
        long stop = maxRects.work() + allowance;
        while (!left.isEmpty() && refilled.size() < pages.size()) {
            PageLayout page = search.fullest(
                    new SlotOrders(left), (stop - maxRects.work()) / Math.max(1, pages.size() - 1 - refilled.size()));
            Set<Slot> placed = Collections.newSetFromMap(new IdentityHashMap<>());
            placed.addAll(page.slots());
            left.removeIf(placed::contains);
            refilled.add(page);
        }
        if (left.isEmpty()
                && (refilled.size() < pages.size() || Full.of(refilled).waste() < before.waste())) {
            pages.clear();
            pages.addAll(refilled);
        }
    }
}
