package dev.spriteatlas.graphics.layout;

import java.util.ArrayList;
import java.util.Comparator;
import java.util.List;

/** Tries strategies and widths for one page, within an allowance of counted work. */
record PageSearch(PageRules rules, MaxRects maxRects) {
    private static final int MOST_TRIES = 256;

    /** One pass of MaxRects. */
    private record Attempt(Strategy strategy, int width) {}

    /** The page that wastes the least of its area, with as many of the slots as it takes. */
    PageLayout fullest(SlotOrders slots, long allowance) {
        long stop = maxRects.work() + allowance;
        PageLayout best = maxRects.fillOne(slots, Strategy.FIRST, rules.width());
        int tries = rules.hasAnyWidth() ? MOST_TRIES : Strategy.COUNT;
        for (int turn = 1; turn < tries && !holdsAll(best, slots) && maxRects.work() < stop; turn++) {
            Attempt attempt = attemptToFill(turn);
            PageLayout page = maxRects.fillOne(slots, attempt.strategy(), attempt.width());
            if (holdsAll(page, slots) || isFuller(page, best)) {
                best = page;
            }
        }
        return best;
    }

    /**
     * A slightly narrower page makes other rows, some of which end more neatly. So where the width is free, three turns
     * in four try one, with the two strategies that build rows.
     */
    private Attempt attemptToFill(int turn) {
        if (!rules.hasAnyWidth() || turn % 4 == 0) {
            return new Attempt(Strategy.number(turn), rules.width());
        }
        return new Attempt(Strategy.number(turn % 2), rules.width() - scatter(turn, rules.width() / 16));
    }

    private static boolean holdsAll(PageLayout page, SlotOrders slots) {
        return page.placements().size() == slots.count();
    }

    /** A tiny page can be perfectly full, and is no gain. */
    private static boolean isFuller(PageLayout page, PageLayout best) {
        boolean wastesASmallerShare = page.waste() * best.area() < best.waste() * page.area();
        return wastesASmallerShare && page.slotArea() > best.slotArea() / 2;
    }

    /** The page's slots on a smaller page. It stops early at an area of {@code goal}. */
    PageLayout smallest(PageLayout page, long goal, long allowance) {
        long stop = maxRects.work() + allowance;
        SlotOrders slots = new SlotOrders(page.slots());
        List<Integer> widths = widthsToTry(page.slotArea());
        List<Attempt> attempts = rules.hasAnyWidth() ? eachWidthOnce(widths) : eachWidthWithEachStrategy(widths);
        // Where few widths are allowed, none is passed over for lack of allowance.
        int firstTurnThatMayStop = rules.hasAnyWidth() ? 0 : widths.size();
        PageLayout best = page;
        for (int turn = 0; turn < attempts.size(); turn++) {
            best = better(best, slots, attempts.get(turn));
            if (best.area() <= goal || (turn >= firstTurnThatMayStop && maxRects.work() > stop)) {
                break;
            }
        }
        return best;
    }

    /** The first strategy is the best guess, so it gets every other turn. */
    private static List<Attempt> eachWidthOnce(List<Integer> widths) {
        List<Attempt> attempts = new ArrayList<>();
        for (int turn = 0; turn < widths.size(); turn++) {
            attempts.add(new Attempt(turn % 2 == 0 ? Strategy.FIRST : Strategy.number(turn / 2), widths.get(turn)));
        }
        return attempts;
    }

    private static List<Attempt> eachWidthWithEachStrategy(List<Integer> widths) {
        List<Attempt> attempts = new ArrayList<>();
        for (int strategy = 0; strategy < Strategy.COUNT; strategy++) {
            for (int width : widths) {
                attempts.add(new Attempt(Strategy.number(strategy), width));
            }
        }
        return attempts;
    }

    private PageLayout better(PageLayout best, SlotOrders slots, Attempt attempt) {
        // A strategy that does not work downwards would use any height, so it gets one that would be a gain.
        int height = attempt.strategy().fit() == Fit.HIGHEST
                ? rules.height()
                : rules.heightBelow(best.area(), attempt.width());
        List<PageLayout> pages = maxRects.fill(slots, attempt.strategy(), attempt.width(), height, 1);
        return !pages.isEmpty() && pages.get(0).beats(best) ? pages.get(0) : best;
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
