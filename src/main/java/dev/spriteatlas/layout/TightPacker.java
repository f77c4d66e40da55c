package dev.spriteatlas.layout;

import java.util.ArrayList;
import java.util.Comparator;
import java.util.List;
import java.util.Set;
import java.util.TreeSet;
/**
 * Tries several orders and page widths with MaxRects, and keeps the smallest result. It stops when little is left to
 * gain or its allowance of counted work is spent, never by the clock, so the result is the same on every machine.
 */
final class TightPacker implements Packer {
    /** Slots are tried on this many of the latest pages, so that the work for each does not grow with the atlas. */
    private static final int OPEN_PAGES = 64;

    private static final long BASE_WORK = Long.getLong("base", 4_000_000);
    private static final long WORK_PER_SLOT = 1_000;
    private static final int WIDTH_STEPS = 24;

    /** The search ends once no more than one pixel in this many is wasted. */
    private static final int GOOD_ENOUGH = Integer.getInteger("good", 125);

    private static final Comparator<Slot> LONGEST_FIRST = (a, b) -> {
        int longer = Math.max(b.width(), b.height()) - Math.max(a.width(), a.height());
        return longer != 0 ? longer : Slot.LARGEST_FIRST.compare(a, b);
    };

    private static final List<Strategy> STRATEGIES = List.of(
            new Strategy(Slot.TALLEST_FIRST, false),
            new Strategy(LONGEST_FIRST, true),
            new Strategy(Slot.LARGEST_FIRST, true),
            new Strategy(Slot.WIDEST_FIRST, true));

    private final PageRules rules;
    private long work;

    /** Without {@code rotates}, only a slot that fits no other way is turned. */
    private record Strategy(Comparator<Slot> order, boolean rotates) {}

    TightPacker(PageRules rules) {
        this.rules = rules;
    }

    @Override
    public boolean fitsOnePage(List<Slot> slots) {
        return fill(slots, STRATEGIES.get(0), rules.width(), 1).size() == 1;
    }

    @Override
    public List<PageLayout> pack(List<Slot> slots) {
        long slotArea = Slot.area(slots);
        long tolerance = slotArea / GOOD_ENOUGH;
        long allowance = BASE_WORK + WORK_PER_SLOT * slots.size();
        long stop = work + allowance;
        List<PageLayout> best = List.of();
        for (Strategy strategy : STRATEGIES) {
            List<PageLayout> pages = fill(slots, strategy, rules.width(), Integer.MAX_VALUE);
            int last = pages.size() - 1;
            long goal = slotArea + tolerance - area(pages.subList(0, last));
            pages.set(last, shrink(pages.get(last), strategy, goal, work + allowance / STRATEGIES.size()));
            if (best.isEmpty() || isBetter(pages, best)) {
                best = pages;
            }
            if (work > stop || area(best) <= slotArea + tolerance) {
                break;
            }
        }
        return best;
    }

    /** Fewer pages count before area, since each page is a texture to bind. */
    private static boolean isBetter(List<PageLayout> pages, List<PageLayout> best) {
        return pages.size() != best.size() ? pages.size() < best.size() : area(pages) < area(best);
    }

    private static long area(List<PageLayout> pages) {
        long area = 0;
        for (PageLayout page : pages) {
            area += page.area();
        }
        return area;
    }

    /** Lays a page out again at other widths, until its area is down to the goal. */
    private PageLayout shrink(PageLayout page, Strategy strategy, long goal, long stop) {
        List<Slot> slots = page.slots();
        PageLayout best = page;
        for (int width : widthsToTry(Slot.area(slots))) {
            for (PageLayout candidate : fill(slots, strategy, width, 1)) {
                best = candidate.beats(best) ? candidate : best;
            }
            if (work > stop || best.area() <= goal) {
                break;
            }
        }
        return best;
    }

    /** Those that could hold the area, the nearest to a square page first. */
    private List<Integer> widthsToTry(long area) {
        int square = (int) Math.sqrt((double) area);
        Set<Integer> widths = new TreeSet<>(rules.widths());
        if (!rules.powerOfTwo() && !rules.fixedWidth()) {
            for (int step = 0; step <= WIDTH_STEPS; step++) {
                widths.add(rules.aligned(square * 3 / 4 + square * step / WIDTH_STEPS));
            }
        }
        List<Integer> possible = new ArrayList<>();
        for (int width : widths) {
            if (width < rules.width() && (long) width * rules.height() >= area) {
                possible.add(width);
            }
        }
        possible.sort(Comparator.comparingInt(width -> Math.abs(width - square)));
        return possible;
    }

    /** One pass, with each slot on the first page that has room. Empty if the slots need more pages or wider ones. */
    private List<PageLayout> fill(List<Slot> slots, Strategy strategy, int width, int maxPages) {
        List<Slot> sorted = new ArrayList<>(slots);
        sorted.sort(strategy.order());
        int leastWidth = Integer.MAX_VALUE;
        int leastHeight = Integer.MAX_VALUE;
        for (Slot slot : sorted) {
            int shorter = Math.min(slot.width(), slot.height());
            leastWidth = Math.min(leastWidth, slot.mayRotate() ? shorter : slot.width());
            leastHeight = Math.min(leastHeight, slot.mayRotate() ? shorter : slot.height());
        }
        List<Sheet> sheets = new ArrayList<>();
        boolean complete = true;
        for (int i = 0; complete && i < sorted.size(); i++) {
            Slot slot = sorted.get(i);
            boolean mayRotate = slot.mayRotate() && (strategy.rotates() || !rules.fits(slot.width(), slot.height()));
            int page = Math.max(0, sheets.size() - OPEN_PAGES);
            while (page < sheets.size() && !sheets.get(page).place(slot, mayRotate, leastWidth, leastHeight)) {
                page++;
            }
            if (page == sheets.size()) {
                sheets.add(new Sheet(rules, width));
                complete = page < maxPages && sheets.get(page).place(slot, mayRotate, leastWidth, leastHeight);
            }
        }
        List<PageLayout> pages = new ArrayList<>();
        for (Sheet sheet : sheets) {
            work += sheet.work();
            pages.add(sheet.toPage());
        }
        // Sorting and placing cost about this much, however few free rectangles there are.
        work += 100L * slots.size();
        return complete ? pages : new ArrayList<>();
    }
}
