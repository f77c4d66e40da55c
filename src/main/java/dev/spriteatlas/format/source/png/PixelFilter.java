package dev.spriteatlas.format.source.png;

import dev.spriteatlas.format.png.Filters;
import dev.spriteatlas.graphics.image.Image;

/** PNG's filters, undone on whole pixels in place. Each has a method of its own, which the JIT compiles once. */
enum PixelFilter {
    NONE {
        @Override
        void undo(int[] pixels, int start, int end, int[] above, int back) {}
    },
    SUB {
        @Override
        void undo(int[] pixels, int start, int end, int[] above, int back) {
            int left = 0;
            for (int i = start; i != end; i++) {
                left = Filters.add(pixels[i], left);
                pixels[i] = left;
            }
        }
    },
    UP {
        @Override
        void undo(int[] pixels, int start, int end, int[] above, int back) {
            for (int i = start; i != end; i++) {
                pixels[i] = Filters.add(pixels[i], above[i - back]);
            }
        }
    },
    AVERAGE {
        @Override
        void undo(int[] pixels, int start, int end, int[] above, int back) {
            int left = 0;
            for (int i = start; i != end; i++) {
                left = Filters.add(pixels[i], Filters.average(left, above[i - back]));
                pixels[i] = left;
            }
        }
    },
    PAETH {
        @Override
        void undo(int[] pixels, int start, int end, int[] above, int back) {
            int left = 0;
            int corner = 0;
            for (int i = start; i != end; i++) {
                int up = above[i - back];
                left = Filters.add(pixels[i], Filters.paeth(left, up, corner));
                corner = up;
                pixels[i] = left;
            }
        }
    };

    private static final PixelFilter[] BY_TYPE = values();

    /** The pixel above {@code pixels[i]} is {@code above[i - back]}. */
    abstract void undo(int[] pixels, int start, int end, int[] above, int back);

    /** Takes the filter type of each row from {@code top} on. */
    static void undoRows(byte[] types, int rows, Image image, int top) {
        int[] pixels = image.pixels();
        int width = image.width();
        int row = 0;
        if (top == 0) {
            BY_TYPE[types[row++]].undo(pixels, 0, width, new int[width], 0);
        }
        for (; row < rows; row++) {
            int start = (top + row) * width;
            BY_TYPE[types[row]].undo(pixels, start, start + width, pixels, width);
        }
    }
}
