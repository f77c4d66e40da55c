package dev.spriteatlas.model;

/** The quarter turn with which a sprite lies on its page. */
public enum Rotation {
    NONE,
    CW,
    CCW
}
