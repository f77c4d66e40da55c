package dev.spriteatlas.graphics.geometry;

/** The quarter turn with which a sprite lies on its page. */
public enum Rotation {
    NONE,
    CW,
    CCW;

    /** The turn that undoes this one. */
    public Rotation opposite() {
        return switch (this) {
            case NONE -> NONE;
            case CW -> CCW;
            case CCW -> CW;
        };
    }
}
