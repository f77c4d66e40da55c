package dev.spriteatlas.runtime;

import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;

/** The global ids of a layer's tiles. Only the blocks that hold a tile take memory, so a map may be infinite. */
final class TileGrid {
    private static final int SHIFT = 5;
    private static final int MASK = (1 << SHIFT) - 1;

    /** Sorted, with the blocks in the same order. */
    private long[] keys = new long[0];

    private final List<int[]> blocks = new ArrayList<>();

    /** The least and the greatest column and row that were ever set. */
    int left = Integer.MAX_VALUE;

    int top = Integer.MAX_VALUE;
    int right = Integer.MIN_VALUE;
    int bottom = Integer.MIN_VALUE;

    int get(int column, int row) {
        int block = Arrays.binarySearch(keys, 0, blocks.size(), key(column, row));
        return block < 0 ? 0 : blocks.get(block)[((row & MASK) << SHIFT) | (column & MASK)];
    }

    void set(int column, int row, int gid) {
        int block = Arrays.binarySearch(keys, 0, blocks.size(), key(column, row));
        if (block < 0) {
            block = -block - 1;
            keys = keys.length == blocks.size() ? Arrays.copyOf(keys, 2 * keys.length + 1) : keys;
            System.arraycopy(keys, block, keys, block + 1, blocks.size() - block);
            keys[block] = key(column, row);
            blocks.add(block, new int[1 << (2 * SHIFT)]);
        }
        blocks.get(block)[((row & MASK) << SHIFT) | (column & MASK)] = gid;
        left = Math.min(left, column);
        top = Math.min(top, row);
        right = Math.max(right, column);
        bottom = Math.max(bottom, row);
    }

    private static long key(int column, int row) {
        return ((long) (row >> SHIFT) << 32) + (column >> SHIFT);
    }
}
