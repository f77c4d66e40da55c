package dev.spriteatlas.format.source.imageio;

import static java.nio.charset.StandardCharsets.ISO_8859_1;

import dev.spriteatlas.format.source.artwork.SourceType;
import dev.spriteatlas.format.source.png.PngFile;
import dev.spriteatlas.graphics.geometry.Size;
import dev.spriteatlas.graphics.image.Image;
import dev.spriteatlas.support.diagnostics.FormatException;
import java.util.List;

/** PNG, JPEG and GIF images inside another file. */
public final class EmbeddedImages {
    private EmbeddedImages() {}

    /** Refuses one that is past the limits, or of another type. */
    public static Size size(byte[] bytes) throws FormatException {
        return decoder(bytes).size();
    }

    public static Image decode(byte[] bytes) throws FormatException {
        return isPng(bytes)
                ? PngFile.parse(bytes).decodeAsShown()
                : decoder(bytes).decode();
    }

    private static ImageIoDecoder decoder(byte[] bytes) throws FormatException {
        if (isPng(bytes)) {
            return ImageIoDecoder.ofJdk("PNG", bytes);
        }
        for (SourceType type : List.of(new JpegType(), new GifType())) {
            if (type.recognises(start(bytes))) {
                return ImageIoDecoder.ofJdk(type.name(), bytes);
            }
        }
        throw new FormatException("expected PNG, JPEG or GIF");
    }

    private static boolean isPng(byte[] bytes) {
        return start(bytes).startsWith("\u0089PNG");
    }

    private static String start(byte[] bytes) {
        return new String(bytes, 0, Math.min(bytes.length, 16), ISO_8859_1);
    }
}
