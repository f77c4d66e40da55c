package dev.spriteatlas.graphics.image;

import java.util.function.IntUnaryOperator;

/**
 * What the numbers of an image mean, where that is not sRGB.
 *
 * @param toSrgb converts an opaque pixel
 * @param dependsOnJdk whether another JDK may give other pixels
 */
public record ColourProfile(IntUnaryOperator toSrgb, boolean dependsOnJdk) {
    /** A copy in sRGB. */
    public Image convert(Image image) {
        Image converted = image.copy();
        int[] pixels = converted.pixels();
        int stored = 0;
        int shown = 0;
        for (int i = 0; i < pixels.length; i++) {
            if ((pixels[i] | Image.OPAQUE) != stored) {
                stored = pixels[i] | Image.OPAQUE;
                shown = toSrgb.applyAsInt(stored);
            }
            pixels[i] = (pixels[i] & Image.OPAQUE) | (shown & ~Image.OPAQUE);
        }
        return converted;
    }
}
