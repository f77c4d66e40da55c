package dev.spriteatlas.graphics.layout;

import java.util.Comparator;
import java.util.List;

/**
 * One way to run MaxRects.
 *
 * @param rotates if false, only a slot that fits no other way is turned
 */
record Strategy(Comparator<Slot> order, Fit fit, boolean rotates) {
    /** The best single guess: it keeps rows of equal height together, which rotation would break up. */
    static final Strategy FIRST = new Strategy(Slot.TALLEST_FIRST, Fit.HIGHEST, false);

    private static final List<Strategy> ALL = List.of(
            FIRST,
            new Strategy(Slot.WIDEST_FIRST, Fit.LEFTMOST, false),
            new Strategy(Slot.LARGEST_FIRST, Fit.HIGHEST, true),
            new Strategy(Slot.TALLEST_FIRST, Fit.SNUGGEST, true),
            new Strategy(Slot.WIDEST_FIRST, Fit.HIGHEST, true),
            new Strategy(Slot.WIDEST_FIRST, Fit.SNUGGEST, false),
            new Strategy(Slot.LARGEST_FIRST, Fit.SNUGGEST, true));

    static final int COUNT = ALL.size();

    /** Goes round and round. */
    static Strategy number(int turn) {
        return ALL.get(turn % COUNT);
    }
}
