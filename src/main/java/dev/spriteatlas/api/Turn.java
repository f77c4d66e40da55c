package dev.spriteatlas.api;

/**
 * The direction in which the packer rotated a sprite by 90 degrees to fit the page. An engine draws the sprite upright
 * by rotating the other way.
 */
public enum Turn {
    NONE,
    CLOCKWISE,
    COUNTER_CLOCKWISE
}
