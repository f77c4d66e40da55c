package dev.spriteatlas.graphics.image;

import dev.spriteatlas.graphics.geometry.Borders;
import dev.spriteatlas.graphics.geometry.Box;
import dev.spriteatlas.graphics.geometry.Rotation;
import java.util.Arrays;

/** The changes that settings can ask for between a sprite and its slot. None alters its argument. */
public final class Transforms {
    private Transforms() {}

    /** Surrounds an image with a transparent margin, into which each edge is repeated as far as {@code reach} says. */
    public static Image extrude(Image image, int margin, Borders reach) {
        int width = image.width();
        int height = image.height();
        Image result = new Image(width + 2 * margin, height + 2 * margin);
        int[] pixels = result.pixels();
        for (int y = -reach.top(); y < height + reach.bottom(); y++) {
            int from = Math.max(0, Math.min(height - 1, y)) * width;
            int to = (y + margin) * result.width() + margin;
            System.arraycopy(image.pixels(), from, pixels, to, width);
            Arrays.fill(pixels, to - reach.left(), to, pixels[to]);
            Arrays.fill(pixels, to + width, to + width + reach.right(), pixels[to + width - 1]);
        }
        return result;
    }

    public static Image rotate(Image image, Rotation rotation) {
        if (rotation == Rotation.NONE) {
            return image;
        }
        Image result = new Image(image.height(), image.width());
        for (int y = 0; y < image.height(); y++) {
            for (int x = 0; x < image.width(); x++) {
                if (rotation == Rotation.CW) {
                    result.set(image.height() - 1 - y, x, image.get(x, y));
                } else {
                    result.set(y, image.width() - 1 - x, image.get(x, y));
                }
            }
        }
        return result;
    }

    /** For a file whose alpha may be only a spare byte. */
    public static Image opaqueIfBlank(Image image) {
        if (!image.isBlank(new Box(0, 0, image.width(), image.height()))) {
            return image;
        }
        Image result = new Image(image.width(), image.height());
        Arrays.setAll(result.pixels(), i -> image.pixels()[i] | Image.OPAQUE);
        return result;
    }

    /** The opposite of {@link #premultiply}, as far as its rounding allows. */
    public static Image unpremultiply(Image image) {
        Image result = new Image(image.width(), image.height());
        int[] pixels = image.pixels();
        for (int i = 0; i < pixels.length; i++) {
            result.pixels()[i] = unpremultiply(pixels[i]);
        }
        return result;
    }

    public static int unpremultiply(int pixel) {
        int alpha = Image.alpha(pixel);
        return alpha == 0
                ? 0
                : Image.rgba(
                        divide(Image.red(pixel), alpha),
                        divide(Image.green(pixel), alpha),
                        divide(Image.blue(pixel), alpha),
                        alpha);
    }

    private static int divide(int channel, int alpha) {
        return Math.min(255, (255 * channel + alpha / 2) / alpha);
    }

    /** Multiplies colour by alpha, rounding to nearest. */
    public static Image premultiply(Image image) {
        Image result = new Image(image.width(), image.height());
        int[] pixels = image.pixels();
        for (int i = 0; i < pixels.length; i++) {
            result.pixels()[i] = premultiply(pixels[i]);
        }
        return result;
    }

    public static int premultiply(int pixel) {
        int alpha = Image.alpha(pixel);
        return Image.rgba(
                (Image.red(pixel) * alpha + 127) / 255,
                (Image.green(pixel) * alpha + 127) / 255,
                (Image.blue(pixel) * alpha + 127) / 255,
                alpha);
    }
}
