package dev.spriteatlas.layout;

import java.util.TreeSet;
import java.util.Random;
import java.util.ArrayList;
import java.util.Collections;
import java.util.Comparator;
import java.util.IdentityHashMap;
import java.util.List;
import java.util.Set;
/**
 * Makes one pass of MaxRects, packs the full pages closer a few at a time, and then searches for the size of the last
 * page. Each search stops when little is left to gain or its allowance of counted work is spent, never by the clock, so
 * the result is the same on every machine and the time grows with the number of slots.
 */
final class TightPacker implements Packer {
    private static final long BASE_WORK = 16_000_000;
    private static final long WORK_PER_SLOT = 300;

    /** Searching ends once no more than one pixel in this many is wasted. */
    private static final int GOOD_ENOUGH = 100;

    private static final int MOST_TRIES = 256;

    /** Steps of this fraction of a range spread evenly over it however many are taken (the golden ratio, in 1/1024). */
    private static final int SCATTER = 633;

    private final PageRules rules;
    private final MaxRects maxRects;

    TightPacker(PageRules rules) {
        this.rules = rules;
        this.maxRects = new MaxRects(rules);
    }

    @Override
    public boolean fitsOnePage(List<Slot> slots) {
        return !firstPass(slots, 1).isEmpty();
    }

    @Override
    public List<PageLayout> pack(List<Slot> slots) {
        long allowance = BASE_WORK + WORK_PER_SLOT * slots.size();
        List<PageLayout> pages = new ArrayList<>(firstPass(slots, Integer.MAX_VALUE));
        tightenFullPages(pages, maxRects.work() + allowance);
        long slotArea = Slot.area(slots);
        PageLayout last = pages.remove(pages.size() - 1);
        pages.add(shrink(last, slotArea + slotArea / GOOD_ENOUGH - area(pages), maxRects.work() + allowance / 3));
        return pages;
    }

    private List<PageLayout> firstPass(List<Slot> slots, int maxPages) {
        return maxRects.fill(slots, Strategy.FIRST, rules.width(), rules.height(), maxPages);
    }

    /** Deals the slots of two full pages and the last one out again, and keeps what wastes less. */
    private void tightenFullPages(List<PageLayout> pages, long stop) {
        // Random's sequence is fixed by its specification, so it varies the tries and not the result.
        Random random = new Random(0);
        for (int turn = 1; turn < MOST_TRIES && maxRects.work() < stop; turn++) {
            List<PageLayout> full = pages.subList(0, pages.size() - 1);
            // Stricter than the goal, since the last page has no small slots left to fill its gaps.
            if (3 * GOOD_ENOUGH * wasteOfFull(pages) <= 2 * area(full)) {
                return;
            }
            Set<Integer> chosen = new TreeSet<>(List.of(random.nextInt(full.size()), random.nextInt(full.size()), full.size()));
            // A slightly narrower page makes other rows, some of which end more neatly. The two strategies that build
            // rows gain most from that.
            boolean narrower = rules.hasAnyWidth() && turn % 4 != 0;
            int width = rules.width() - (narrower ? random.nextInt(1 + rules.width() / 32) : 0);
            redeal(pages, chosen, Strategy.number(narrower ? turn % 2 : turn), width);
        }
    }

    private void redeal(List<PageLayout> pages, Set<Integer> chosen, Strategy strategy, int width) {
        List<PageLayout> before = new ArrayList<>();
        List<Slot> slots = new ArrayList<>();
        for (int page : chosen) {
            before.add(pages.get(page));
            slots.addAll(pages.get(page).slots());
        }
        List<PageLayout> after = maxRects.fill(slots, strategy, width, rules.height(), before.size());
        if (!after.isEmpty() && (after.size() < before.size() || wasteOfFull(after) < wasteOfFull(before))) {
            int removed = 0;
            for (int page : chosen) {
                pages.remove(page - removed++);
            }
            pages.addAll(after);
        }
    }

    private static long area(List<PageLayout> pages) {
        long area = 0;
        for (PageLayout page : pages) {
            area += page.area();
        }
        return area;
    }

    /** Leaves out the last page, whose size is settled later. */
    private static long wasteOfFull(List<PageLayout> pages) {
        long waste = 0;
        for (PageLayout page : pages.subList(0, pages.size() - 1)) {
            waste += page.waste();
        }
        return waste;
    }

    /** Lays a page out again at other widths, until its area is down to the goal. */
    private PageLayout shrink(PageLayout page, long goal, long stop) {
        List<Slot> slots = page.slots();
        List<Integer> widths = widthsToTry(page.slotArea());
        PageLayout best = page;
        for (int turn = 0; turn < Math.min(MOST_TRIES, widths.size() * Strategy.COUNT); turn++) {
            // Where few widths are allowed each gets every strategy; otherwise every other width gets the first one.
            boolean few = !rules.hasAnyWidth();
            int width = widths.get(turn % widths.size());
            Strategy strategy = Strategy.number(few ? turn / widths.size() : turn % 2 * turn / 2);
            // A strategy that does not work downwards would use any height, so it gets one that would be a gain.
            int height = strategy.fit() == Fit.HIGHEST ? rules.height() : rules.heightBelow(best.area(), width);
            for (PageLayout candidate : maxRects.fill(slots, strategy, width, height, 1)) {
                best = candidate.beats(best) ? candidate : best;
            }
            if (best.area() <= goal || (maxRects.work() > stop && (!few || turn >= widths.size()))) {
                break;
            }
        }
        return best;
    }

    /** Those that could hold the area, starting near a square page. */
    private List<Integer> widthsToTry(long area) {
        int least = (int) ((area + rules.height() - 1) / rules.height());
        int square = (int) Math.ceil(Math.sqrt((double) area));
        List<Integer> widths = new ArrayList<>();
        if (!rules.hasAnyWidth()) {
            rules.widths().stream().filter(width -> width >= least).sorted(Comparator.comparingInt(width -> Math.abs(width - square))).forEach(widths::add);
            return widths;
        }
        int most = Math.min(rules.width(), Math.max(least, 2 * square));
        int first = Math.min(most, Math.max(least, square * 2 / 3));
        for (int turn = 0; turn < MOST_TRIES; turn++) {
            widths.add(rules.aligned(first + (most - first) * ((256 + turn * SCATTER) % 1024) / 1023));
        }
        return widths;
    }
}
