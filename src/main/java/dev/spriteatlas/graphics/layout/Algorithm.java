package dev.spriteatlas.graphics.layout;

import java.util.List;

/** The ways to lay out slots. */
public enum Algorithm {
    SHELF,
    TIGHT;

    /**
     * Places every slot once, inside a page and over no other. The result depends on the slots and rules alone, not on
     * the order of the list. Each slot must fit a page.
     */
    public List<PageLayout> layOut(List<Slot> slots, PageRules rules) throws GroupsTooLargeException {
        Packer packer = this == SHELF ? new ShelfPacker(rules) : new TightPacker(rules);
        List<PageLayout> pages = slots.isEmpty() ? List.of() : packer.pack(slots);
        return GroupedPages.splitsAGroup(pages) ? new GroupedPages(packer, rules).pack(slots) : pages;
    }
}
