package dev.spriteatlas.layout;

/** Ways to choose among the free rectangles that hold a slot. */
enum Fit {
    HIGHEST,
    LEFTMOST,
    /** The one with the least room to spare on its tighter side. */
    SNUGGEST;

    /** Lower is better. The place is part of the score, so no two places tie. */
    long score(FreeSpace.Rectangle room, int width, int height) {
        if (this == LEFTMOST) {
            return ((long) (room.left() + width) << 15) | room.top();
        }
        long place = ((long) (room.top() + height) << 15) | room.left();
        if (this == HIGHEST) {
            return place;
        }
        long spareWidth = (long) room.right() - room.left() - width;
        long spareHeight = (long) room.bottom() - room.top() - height;
        return (Math.min(spareWidth, spareHeight) << 45) | (Math.max(spareWidth, spareHeight) << 30) | place;
    }
}
