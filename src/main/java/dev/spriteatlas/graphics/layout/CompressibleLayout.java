package dev.spriteatlas.graphics.layout;

import java.util.List;
import java.util.function.Function;

/** A tight layout that suits deflate, which looks back only 32 kB: a few rows of a wide page. */
public final class CompressibleLayout {
    /** A narrow page is given this much more than its slots' area, in percent. */
    private static final int SLACK = 4;

    private CompressibleLayout() {}

    /** Takes a key for each slot that is equal for slots of one family, such as those of one folder. */
    public static List<PageLayout> layOut(List<Slot> slots, Function<Slot, String> family, PageRules rules)
            throws GroupsTooLargeException {
        int narrowest =
                rules.aligned((int) Math.min(rules.width(), Slot.area(slots) * (100 + SLACK) / 100 / rules.height()));
        if (rules.hasAnyWidth()
                && !rules.extras().square()
                && rules.width() / 4 <= narrowest
                && narrowest < rules.largestWidth()) {
            PageRules narrow = rules.narrowedTo(
                    Math.max(narrowest, rules.aligned(rules.extras().leastWidth())));
            if (slots.stream().allMatch(narrow::fits)
                    && slots.stream().allMatch(slot -> slot.group() == Slot.NO_GROUP)) {
                List<PageLayout> pages = inStrips(slots, family, narrow);
                if (pages.size() == 1) {
                    return pages;
                }
            }
        }
        return inStrips(slots, family, rules);
    }

    private static List<PageLayout> inStrips(List<Slot> slots, Function<Slot, String> family, PageRules rules)
            throws GroupsTooLargeException {
        Strips strips = new Strips(slots, family, rules);
        return Algorithm.TIGHT.layOut(strips.toPlace(), rules).stream()
                .map(page -> strips.unpack(page, rules))
                .toList();
    }
}
