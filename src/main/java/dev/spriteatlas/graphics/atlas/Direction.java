package dev.spriteatlas.graphics.atlas;

import java.util.List;

/** How an animation goes through its frames. The order is that of Aseprite's codes. */
public enum Direction {
    FORWARD,
    REVERSE,
    PINGPONG,
    PINGPONG_REVERSE;

    private static final List<Direction> BY_CODE = List.of(values());

    /** An unknown code is forward, as in Aseprite. */
    public static Direction ofCode(int code) {
        return code >= 0 && code < BY_CODE.size() ? BY_CODE.get(code) : FORWARD;
    }

    public int code() {
        return BY_CODE.indexOf(this);
    }

    public boolean bounces() {
        return this == PINGPONG || this == PINGPONG_REVERSE;
    }

    public boolean startsAtEnd() {
        return this == REVERSE || this == PINGPONG_REVERSE;
    }
}
