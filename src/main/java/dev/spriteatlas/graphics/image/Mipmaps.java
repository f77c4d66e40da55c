package dev.spriteatlas.graphics.image;

import dev.spriteatlas.graphics.geometry.Box;

/** Builds the smaller levels of a texture. */
public final class Mipmaps {
    private Mipmaps() {}

    /** The length of the full chain, down to 1x1. */
    public static int levels(int width, int height) {
        return Integer.SIZE - Integer.numberOfLeadingZeros(Math.max(width, height));
    }

    /**
     * The next level: half the size, rounded down. Straight colour is weighted by alpha, so that transparent pixels do
     * not darken edges; premultiplied colour is weighted already.
     */
    public static Image halve(Image image, boolean premultiplied) {
        Image half = new Image(Math.max(1, image.width() / 2), Math.max(1, image.height() / 2));
        for (int y = 0; y < half.height(); y++) {
            int top = y * image.height() / half.height();
            int bottom = (y + 1) * image.height() / half.height();
            for (int x = 0; x < half.width(); x++) {
                int left = x * image.width() / half.width();
                int right = (x + 1) * image.width() / half.width();
                half.set(x, y, mean(image, new Box(left, top, right - left, bottom - top), !premultiplied));
            }
        }
        return half;
    }

    private static int mean(Image image, Box box, boolean byAlpha) {
        int red = 0;
        int green = 0;
        int blue = 0;
        int alpha = 0;
        int weights = 0;
        for (int y = box.y(); y < box.y() + box.height(); y++) {
            for (int x = box.x(); x < box.x() + box.width(); x++) {
                int pixel = image.get(x, y);
                int weight = byAlpha ? Image.alpha(pixel) : 1;
                red += weight * Image.red(pixel);
                green += weight * Image.green(pixel);
                blue += weight * Image.blue(pixel);
                alpha += Image.alpha(pixel);
                weights += weight;
            }
        }
        if (weights == 0) {
            // Keeps colour that was bled under transparent pixels.
            return mean(image, box, false);
        }
        return Image.rgba(
                rounded(red, weights),
                rounded(green, weights),
                rounded(blue, weights),
                rounded(alpha, box.width() * box.height()));
    }

    private static int rounded(int sum, int count) {
        return (sum + count / 2) / count;
    }
}
