package dev.spriteatlas.format.source.imageio;

import static java.nio.charset.StandardCharsets.ISO_8859_1;

import dev.spriteatlas.format.source.artwork.SourceType;
import dev.spriteatlas.graphics.geometry.Size;
import dev.spriteatlas.support.diagnostics.FormatException;
import java.util.List;

/** Images inside another file, which a library is about to decode by itself. */
public final class EmbeddedImages {
    private EmbeddedImages() {}

    /** Refuses one that is past the limits, or of a type that the JDK cannot read. */
    public static Size size(byte[] bytes) throws FormatException {
        String start = new String(bytes, 0, Math.min(bytes.length, 16), ISO_8859_1);
        if (start.startsWith("\u0089PNG")) {
            return ImageIoDecoder.ofJdk("PNG", bytes).size();
        }
        for (SourceType type : List.of(new JpegType(), new GifType())) {
            if (type.recognises(start)) {
                return ImageIoDecoder.ofJdk(type.name(), bytes).size();
            }
        }
        throw new FormatException("expected PNG, JPEG or GIF");
    }
}
