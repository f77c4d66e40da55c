package dev.spriteatlas.graphics.layout;

/** Where a slot lies on its page. A rotated one covers its height across and its width down. */
public record Placement(Slot slot, int x, int y, boolean rotated) {}
