package dev.spriteatlas.runtime;

import java.util.Arrays;
import java.util.Comparator;
import java.util.List;
import java.util.stream.Collectors;

/** Finds the tile objects of a layer that lie near a view, at a cost that does not grow with the rest of the layer. */
final class ObjectIndex {
    private static final int SMALLEST_CELL = 256;

    /** In the order of drawing. */
    final List<MapObject> objects;

    /** The indices that {@link #find} has found, rising. */
    final int[] found;

    private final float[][] boxes;
    private final float left;
    private final float top;
    private final float cell;
    private final int side;
    private final int[][] cells;
    private final long[] lastFound;
    private long search;

    ObjectIndex(TileMap map, MapLayer layer) {
        objects = layer.objects.stream()
                .filter(object -> object.tile().isPresent())
                .collect(Collectors.toList());
        if (!layer.inOrder) {
            objects.sort(Comparator.comparingDouble(MapObject::y));
        }
        found = new int[objects.size()];
        lastFound = new long[objects.size()];
        boxes = objects.stream().map(object -> boxAround(map, object)).toArray(float[][]::new);
        left = (float) Arrays.stream(boxes).mapToDouble(box -> box[0]).min().orElse(0);
        top = (float) Arrays.stream(boxes).mapToDouble(box -> box[1]).min().orElse(0);
        double extent = Arrays.stream(boxes)
                .mapToDouble(box -> Math.max(box[2] - left, box[3] - top))
                .max()
                .orElse(0);
        side = (int) Math.max(1, Math.min(extent / SMALLEST_CELL, Math.min(512, 4 * Math.sqrt(objects.size()))));
        cell = (float) Math.max(1, extent / side);
        cells = new int[side * side][];
        Arrays.fill(cells, new int[1]);
        for (int index = 0; index < boxes.length; index++) {
            for (int row = cellOf(boxes[index][1] - top); row <= cellOf(boxes[index][3] - top); row++) {
                for (int column = cellOf(boxes[index][0] - left); column <= cellOf(boxes[index][2] - left); column++) {
                    add(row * side + column, index);
                }
            }
        }
    }

    /** Left, top, right and bottom of all that the object can cover, however it is turned. */
    private static float[] boxAround(TileMap map, MapObject object) {
        MapTile tile = object.tile().get();
        float offset = Math.abs(tile.style.offsetX * object.width() / tile.width())
                + Math.abs(tile.style.offsetY * object.height() / tile.height());
        float radius = Math.abs(object.width()) + Math.abs(object.height()) + offset;
        float x = map.drawnX(object.x(), object.y());
        float y = map.drawnY(object.x(), object.y());
        return new float[] {x - radius, y - radius, x + radius, y + radius};
    }

    /** A cell holds its count, and then its objects. */
    private void add(int at, int index) {
        int count = cells[at][0] + 1;
        cells[at] = count == cells[at].length ? Arrays.copyOf(cells[at], 2 * count) : cells[at];
        cells[at][0] = count;
        cells[at][count] = index;
    }

    private int cellOf(double distance) {
        return (int) Math.max(0, Math.min(side - 1, distance / cell));
    }

    /** Returns how many it has found. */
    int find(double x, double y, double width, double height) {
        int count = 0;
        search++;
        for (int row = cellOf(y - top); row <= cellOf(y + height - top); row++) {
            for (int column = cellOf(x - left); column <= cellOf(x + width - left); column++) {
                int[] held = cells[row * side + column];
                for (int i = 1; i <= held[0]; i++) {
                    float[] box = boxes[held[i]];
                    if (lastFound[held[i]] != search
                            && box[0] < x + width
                            && box[2] > x
                            && box[1] < y + height
                            && box[3] > y) {
                        lastFound[held[i]] = search;
                        found[count++] = held[i];
                    }
                }
            }
        }
        sort(count);
        return count;
    }

    /** Shellsort, since the JDK's sort allocates for runs that are sorted already. */
    private void sort(int count) {
        for (int gap = count / 3 + 1; gap > 0; gap = gap == 1 ? 0 : gap / 3 + 1) {
            for (int i = gap; i < count; i++) {
                int moved = found[i];
                int at = i;
                for (; at >= gap && found[at - gap] > moved; at -= gap) {
                    found[at] = found[at - gap];
                }
                found[at] = moved;
            }
        }
    }
}
