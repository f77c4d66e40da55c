package dev.spriteatlas.layout;

import java.util.ArrayList;
import java.util.Comparator;
import java.util.List;

/** Tries strategies and widths for one page, within an allowance of counted work. */
record PageSearch(PageRules rules, MaxRects maxRects) {
    private static final int MOST_TRIES = 256;

    /** The page that wastes the least of its area, with as many of the slots as it takes. */
    PageLayout fullest(List<Slot> slots, long allowance) {
        long stop = maxRects.work() + allowance;
        PageLayout best = maxRects.fillOne(slots, Strategy.FIRST, rules.width());
        int tries = rules.hasAnyWidth() ? MOST_TRIES : Strategy.COUNT;
        for (int turn = 1; turn < tries && best.placements().size() < slots.size() && maxRects.work() < stop; turn++) {
            // A slightly narrower page makes other rows, some of which end more neatly. The first two strategies
            // build rows, and so gain most from that.
            boolean narrower = rules.hasAnyWidth() && turn % 4 != 0;
            int width = rules.width() - (narrower ? scatter(turn, rules.width() / 16) : 0);
            PageLayout page = maxRects.fillOne(slots, Strategy.number(narrower ? turn % 2 : turn), width);
            boolean fuller =
                    page.slotArea() > best.slotArea() / 2 && page.waste() * best.area() < best.waste() * page.area();
            best = fuller || page.placements().size() == slots.size() ? page : best;
        }
        return best;
    }

    /** The page's slots on a smaller page. It stops early at an area of {@code goal}. */
    PageLayout smallest(PageLayout page, long goal, long allowance) {
        long stop = maxRects.work() + allowance;
        List<Slot> slots = page.slots();
        List<Integer> widths = widthsToTry(page.slotArea());
        // Where few widths are allowed, each is tried at least once, and then with every strategy. Otherwise each
        // turn has a new width, and every other turn the first strategy.
        boolean few = !rules.hasAnyWidth();
        PageLayout best = page;
        for (int turn = 0; turn < (few ? widths.size() * Strategy.COUNT : widths.size()); turn++) {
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
        if (!rules.hasAnyWidth()) {
            return rules.widths().stream()
                    .filter(width -> width >= least)
                    .sorted(Comparator.comparingInt(width -> Math.abs(width - square)))
                    .toList();
        }
        int most = Math.min(rules.width(), Math.max(least, 2 * square));
        int first = Math.min(most, Math.max(least, square * 2 / 3));
        List<Integer> widths = new ArrayList<>();
        for (int turn = 0; turn < MOST_TRIES; turn++) {
            widths.add(rules.aligned(first + scatter(turn, most - first)));
        }
        return widths;
    }

    /** Steps of the golden ratio (633/1024) spread evenly over a range, however many of them are taken. */
    private static int scatter(int turn, int range) {
        return range * ((256 + turn * 633) % 1024) / 1023;
    }
}
