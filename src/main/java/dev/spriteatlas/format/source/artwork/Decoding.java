package dev.spriteatlas.format.source.artwork;

import dev.spriteatlas.graphics.geometry.Size;
import dev.spriteatlas.graphics.image.Image;
import dev.spriteatlas.support.diagnostics.FormatException;

/**
 * What a job lends to the decoder of a file.
 *
 * @param memory the most bytes that the file's structure may take
 */
public record Decoding(long memory, Decoding.Webp webp) {
    /** Decodes a still WebP file whose size is known. */
    public interface Webp {
        Image decode(byte[] file, Size size) throws FormatException;
    }
}
