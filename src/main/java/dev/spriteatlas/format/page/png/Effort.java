package dev.spriteatlas.format.page.png;

/**
 * How hard the deflater tries.
 *
 * @param treeSteps earlier places that are compared with each
 * @param searchedTail places at the end of a repeat of full length where another is looked for
 * @param passes times that a block's path is chosen again at its own prices
 */
record Effort(int treeSteps, int searchedTail, int passes) {
    static final Effort QUICK = new Effort(4, 1, 0);
    static final Effort THOROUGH = new Effort(16, 4, 1);

    /** A page with a palette has a quarter of the bytes, so each may take longer. */
    static final Effort FOR_A_PALETTE = new Effort(128, 12, 4);
}
