package dev.spriteatlas.graphics.layout;

/** Ways to choose among the free rectangles that hold a slot. */
enum Fit {
    HIGHEST,
    LEFTMOST,
    /** The one with the least room to spare on its tighter side. */
    SNUGGEST;

    /** Lower is better. The place is part of the score, so no two places tie. */
    long score(long room, int width, int height) {
        if (this == LEFTMOST) {
            return ((long) (Rectangle.left(room) + width) << 15) | Rectangle.top(room);
        }
        long place = ((long) (Rectangle.top(room) + height) << 15) | Rectangle.left(room);
        if (this == HIGHEST) {
            return place;
        }
        long spareWidth = (long) Rectangle.width(room) - width;
        long spareHeight = (long) Rectangle.height(room) - height;
        return (Math.min(spareWidth, spareHeight) << 45) | (Math.max(spareWidth, spareHeight) << 30) | place;
    }
}
