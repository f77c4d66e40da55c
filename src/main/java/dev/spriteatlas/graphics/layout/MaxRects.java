package dev.spriteatlas.graphics.layout;

import java.util.ArrayList;
import java.util.List;

/** Runs single passes, with each slot on the first page that has room, and counts their work. */
final class MaxRects {
    /** Slots are tried on this many of the latest pages, so that the work for each does not grow with the atlas. */
    private static final int OPEN_PAGES = 64;

    /** For sorting and placing a slot, in visits to a free rectangle. */
    private static final int WORK_PER_SLOT = 100;

    private final PageRules rules;
    private long work;

    MaxRects(PageRules rules) {
        this.rules = rules;
    }

    long work() {
        return work;
    }

    /** One page, with as many of the slots as fit on it. */
    PageLayout fillOne(SlotOrders slots, Strategy strategy, int width) {
        return run(slots, strategy, width, rules.height(), 1, true).get(0);
    }

    /** Empty if the slots need more pages than allowed, or larger ones. */
    List<PageLayout> fill(SlotOrders slots, Strategy strategy, int width, int height, int maxPages) {
        return run(slots, strategy, width, height, maxPages, false);
    }

    private List<PageLayout> run(
            SlotOrders slots, Strategy strategy, int width, int height, int maxPages, boolean mayLeaveOut) {
        Pass pass = new Pass(slots, strategy, width, height, maxPages);
        boolean complete = pass.placeAll(mayLeaveOut);
        List<PageLayout> pages = new ArrayList<>();
        for (OpenPage page : pass.open) {
            work += page.work();
            pages.add(page.toPage());
        }
        work += (long) WORK_PER_SLOT * slots.count();
        return complete ? pages : List.of();
    }

    private final class Pass {
        final List<OpenPage> open = new ArrayList<>();
        private final SlotOrders slots;
        private final Strategy strategy;
        private final int width;
        private final int height;
        private final int maxPages;

        Pass(SlotOrders slots, Strategy strategy, int width, int height, int maxPages) {
            this.slots = slots;
            this.strategy = strategy;
            this.width = width;
            this.height = height;
            this.maxPages = maxPages;
        }

        boolean placeAll(boolean mayLeaveOut) {
            for (Slot slot : slots.in(strategy.order())) {
                if (!place(slot) && !mayLeaveOut) {
                    return false;
                }
            }
            return true;
        }

        private boolean place(Slot slot) {
            boolean mayRotate =
                    slot.mayRotate() && (strategy.rotates() || slot.width() > width || slot.height() > height);
            for (int page = Math.max(0, open.size() - OPEN_PAGES); page < open.size(); page++) {
                if (open.get(page).place(slot, mayRotate)) {
                    return true;
                }
            }
            if (open.size() == maxPages) {
                return false;
            }
            OpenPage page = new OpenPage(rules, slots.emptySpace(width, height), strategy.fit());
            open.add(page);
            return page.place(slot, mayRotate);
        }
    }
}
