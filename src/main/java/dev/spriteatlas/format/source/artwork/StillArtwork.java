package dev.spriteatlas.format.source.artwork;

import dev.spriteatlas.graphics.geometry.Size;
import dev.spriteatlas.graphics.image.Image;
import dev.spriteatlas.graphics.image.Orientation;
import dev.spriteatlas.support.diagnostics.FormatException;
import java.util.List;

/**
 * One picture, which a decoder gives when it is asked for.
 *
 * @param warnings the decoder may add to them
 */
public record StillArtwork(
        long memory, FramePatch.Decoder decoder, List<String> warnings, boolean dependsOnJdk, Orientation orientation)
        implements Artwork {
    public StillArtwork(long memory, FramePatch.Decoder decoder, List<String> warnings, boolean dependsOnJdk) {
        this(memory, decoder, warnings, dependsOnJdk, Orientation.UPRIGHT);
    }

    /** For a decoder that holds the file and the picture twice over, and gives the same pixels everywhere. */
    public static StillArtwork of(Size size, byte[] file, FramePatch.Decoder decoder) {
        return new StillArtwork(memoryFor(size, file), decoder, List.of(), false);
    }

    public static long memoryFor(Size size, byte[] file) {
        return 2 * (file.length + Image.bytes(size.width(), size.height()));
    }

    @Override
    public int spriteCount() {
        return 1;
    }

    @Override
    public DecodedSprite decode(int index) throws FormatException {
        return DecodedSprite.of(decoder.decode());
    }
}
