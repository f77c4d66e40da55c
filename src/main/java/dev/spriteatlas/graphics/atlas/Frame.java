package dev.spriteatlas.graphics.atlas;

/**
 * One step of an animation.
 *
 * @param number the number in its file's name, or {@link #UNNUMBERED}
 */
public record Frame(String sprite, int millis, int number) {
    public static final int UNNUMBERED = -1;
}
