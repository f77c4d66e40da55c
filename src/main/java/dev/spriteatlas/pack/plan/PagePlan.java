package dev.spriteatlas.pack.plan;

import java.util.List;

/** The size of a page, and its slots. */
public record PagePlan(int width, int height, List<FilledSlot> slots) {}
