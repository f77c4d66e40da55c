package dev.spriteatlas.model;

/** How an animation goes through its frames. The order is that of Aseprite's codes. */
public enum Direction {
    FORWARD,
    REVERSE,
    PINGPONG,
    PINGPONG_REVERSE;

    public boolean bounces() {
        return this == PINGPONG || this == PINGPONG_REVERSE;
    }

    public boolean startsAtEnd() {
        return this == REVERSE || this == PINGPONG_REVERSE;
    }
}
