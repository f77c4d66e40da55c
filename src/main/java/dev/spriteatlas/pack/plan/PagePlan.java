package dev.spriteatlas.pack.plan;

import java.util.List;

/** The size of a page, its {@link BlockRows}, and its slots. */
public record PagePlan(int width, int height, int blockRows, List<FilledSlot> slots) {}
