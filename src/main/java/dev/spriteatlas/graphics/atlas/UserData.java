package dev.spriteatlas.graphics.atlas;

/**
 * Text that the artist attached to a frame.
 *
 * @param layer that of its cel; empty for the text of the slice that the sprite was cut from
 */
public record UserData(String layer, String text) {}
