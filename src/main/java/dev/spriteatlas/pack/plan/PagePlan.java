package dev.spriteatlas.pack.plan;

import dev.spriteatlas.options.Options;
import java.util.List;

/**
 * The size of a page, and its slots.
 *
 * @param options with the filter and the padding of its page group
 */
public record PagePlan(int width, int height, List<FilledSlot> slots, Options options) {}
