package dev.spriteatlas.graphics.image;

import dev.spriteatlas.graphics.geometry.Box;

/** Finds the part of an image that shows. */
public final class Trim {
    private Trim() {}

    /** The smallest box around all pixels with more alpha than the threshold. A blank image keeps one pixel, since it needs a slot. */
    public static Box visibleBox(Image image, int threshold) {
        int width = image.width();
        int left = width;
        int right = 0;
        int top = -1;
        int bottom = 0;
        for (int y = 0; y < image.height(); y++) {
            int first = firstVisible(image.pixels(), y * width, width, threshold);
            if (first < width) {
                left = Math.min(left, first);
                right = endOfVisible(image.pixels(), y * width, right, width, threshold);
                top = top < 0 ? y : top;
                bottom = y + 1;
            }
        }
        return top < 0 ? new Box(0, 0, 1, 1) : new Box(left, top, right - left, bottom - top);
    }

    private static int firstVisible(int[] pixels, int row, int width, int threshold) {
        int x = 0;
        while (x < width && Image.alpha(pixels[row + x]) <= threshold) {
            x++;
        }
        return x;
    }

    private static int endOfVisible(int[] pixels, int row, int atLeast, int width, int threshold) {
        int end = width;
        while (end > atLeast && Image.alpha(pixels[row + end - 1]) <= threshold) {
            end--;
        }
        return end;
    }
}
