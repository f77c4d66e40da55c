package dev.spriteatlas.graphics.atlas;

import dev.spriteatlas.graphics.geometry.Borders;
import dev.spriteatlas.graphics.geometry.Box;

/** A sprite's geometry, wherever it is placed: its untrimmed size and the part of it that is packed. */
public record Shape(int fullWidth, int fullHeight, Box content, Marks marks) {

    public boolean isTrimmed() {
        return !content.isWhole(fullWidth, fullHeight);
    }

    /** What trimming cut from each side. */
    public Borders margins() {
        return Borders.around(content, fullWidth, fullHeight);
    }
}
