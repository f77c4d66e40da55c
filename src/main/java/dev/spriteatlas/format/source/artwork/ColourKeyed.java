package dev.spriteatlas.format.source.artwork;

import dev.spriteatlas.graphics.geometry.Box;
import dev.spriteatlas.graphics.geometry.Size;
import dev.spriteatlas.graphics.image.Image;
import dev.spriteatlas.options.Options;
import dev.spriteatlas.options.PackOptions;
import dev.spriteatlas.support.diagnostics.FormatException;
import java.util.Optional;
import org.jspecify.annotations.Nullable;

/** Artwork in which one colour is transparent. Its pixels lose the colour too, or filtering would show it at edges. */
public final class ColourKeyed extends ReworkedArtwork {
    private final int colour;

    private ColourKeyed(Artwork original, int colour) {
        super(original);
        this.colour = colour;
    }

    /** The artwork itself without {@code colorKey}. */
    public static Artwork ifAskedFor(Artwork artwork, Options options) {
        Optional<Integer> colour = options.get(PackOptions.COLOR_KEY);
        return colour.isPresent() ? new ColourKeyed(artwork, colour.get()) : artwork;
    }

    @Override
    public DecodedSprite decode(int index) throws FormatException {
        DecodedSprite sprite = original.decode(index);
        clear(sprite.image().pixels(), colour);
        return sprite;
    }

    @Override
    public @Nullable Image redraw(int index, Box part, Size size) throws FormatException {
        Image image = original.redraw(index, part, size);
        if (image != null) {
            clear(image.pixels(), colour);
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
