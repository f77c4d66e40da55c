package dev.spriteatlas.graphics.image;

import dev.spriteatlas.graphics.geometry.Box;

/** Finds the part of an image that shows. */
public final class Trim {
    private Trim() {}

    /** The smallest box around all pixels with more alpha than the threshold. A blank image keeps one pixel, since it needs a slot. */
    public static Box visibleBox(Image image, int threshold) {
        return visibleBox(image, threshold, 0);
    }

    /** The same with a rim of this many pixels, as far as the image has them. A filter fades the sprite's edge into the rim. */
    public static Box visibleBox(Image image, int threshold, int rim) {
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
        if (top < 0) {
            return new Box(0, 0, 1, 1);
        }
        int x = Math.max(0, left - rim);
        int y = Math.max(0, top - rim);
        return new Box(x, y, Math.min(width, right + rim) - x, Math.min(image.height(), bottom + rim) - y);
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
