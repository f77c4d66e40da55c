package dev.spriteatlas.format.source.artwork;

import dev.spriteatlas.graphics.image.Image;
import dev.spriteatlas.options.Options;
import dev.spriteatlas.options.PackOptions;
import java.util.Optional;

/** Makes one colour transparent. Its pixels lose the colour too, or filtering would show it at edges. */
public final class ColourKey {
    private ColourKey() {}

    /** Clears the colour of {@code colorKey}, if one is set, and returns the same image. */
    public static Image applied(Image image, Options options) {
        Optional<Integer> colour = options.get(PackOptions.COLOR_KEY);
        if (colour.isPresent()) {
            clear(image.pixels(), colour.get());
        }
        return image;
    }

    /** Takes the colour as 0xRRGGBB. */
    public static void clear(int[] pixels, int colour) {
        int key = Image.rgba(colour >> 16, (colour >> 8) & 0xFF, colour & 0xFF, 0);
        for (int i = 0; i < pixels.length; i++) {
            if ((pixels[i] & ~Image.OPAQUE) == key) {
                pixels[i] = 0;
            }
        }
    }
}
