package dev.spriteatlas.options;

/** A class for one graphics library that can be generated into a game. */
public enum RuntimeAdapter {
    JAVA2D,
    JAVAFX,
    FXGL,
    LIBGDX,
    LIBGDX_ATLAS
}
