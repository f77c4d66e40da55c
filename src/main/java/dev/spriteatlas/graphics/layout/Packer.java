package dev.spriteatlas.graphics.layout;

import java.util.List;

/** One algorithm. It ignores groups, and is never given an empty list. */
interface Packer {
    List<PageLayout> pack(List<Slot> slots);

    /** A quick test. If it passes, {@link #pack} gives one page. */
    boolean fitsOnePage(List<Slot> slots);
}
