package dev.spriteatlas.graphics.layout;

import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;

/** The rectangles that are taken on a page, filed by square cells so that finding an overlap looks only at neighbours. */
final class TakenSpace {
    private static final int CELL = 64;
    private static final int CELLS_ACROSS = 1 << 10;

    private final Map<Integer, List<Long>> byCell = new HashMap<>();

    /** Takes the {@link Rectangle} unless it overlaps one that is taken, and returns whether it did. */
    boolean take(long rectangle) {
        long probe = Rectangle.overlapProbe(rectangle);
        List<List<Long>> cells = new ArrayList<>();
        for (int row = Rectangle.top(rectangle) / CELL; row * CELL < Rectangle.bottom(rectangle); row++) {
            for (int column = Rectangle.left(rectangle) / CELL; column * CELL < Rectangle.right(rectangle); column++) {
                List<Long> cell = byCell.computeIfAbsent(row * CELLS_ACROSS + column, unused -> new ArrayList<>());
                for (long taken : cell) {
                    if (Rectangle.contains(taken, probe)) {
                        return false;
                    }
                }
                cells.add(cell);
            }
        }
        for (List<Long> cell : cells) {
            cell.add(rectangle);
        }
        return true;
    }
}
