package dev.spriteatlas.format.source.imageio;

import dev.spriteatlas.graphics.image.Image;
import dev.spriteatlas.support.diagnostics.FormatException;
import java.nio.ByteBuffer;

/** The alpha of a lossy WebP where it is not compressed, as in many tiny files. TwelveMonkeys passes over it. */
final class PlainWebpAlpha {
    private static final int COMPRESSION = 0b11;
    private static final int HORIZONTAL = 1;
    private static final int VERTICAL = 2;

    private PlainWebpAlpha() {}

    static boolean isPlain(ByteBuffer chunk) {
        return chunk.limit() > 0 && (chunk.get(0) & COMPRESSION) == 0;
    }

    static Image applied(ByteBuffer chunk, Image picture) throws FormatException {
        if (chunk.limit() <= (long) picture.width() * picture.height()) {
            throw new FormatException("the WebP's alpha is truncated");
        }
        int filter = (chunk.get(0) >> 2) & 0b11;
        for (int y = 0; y < picture.height(); y++) {
            for (int x = 0; x < picture.width(); x++) {
                int alpha = (chunk.get(1 + y * picture.width() + x) + predicted(picture, x, y, filter)) & 0xFF;
                int colour = picture.get(x, y);
                picture.set(x, y, Image.rgba(Image.red(colour), Image.green(colour), Image.blue(colour), alpha));
            }
        }
        return picture;
    }

    private static int predicted(Image picture, int x, int y, int filter) {
        if (filter == 0 || x + y == 0) {
            return 0;
        }
        if (y == 0 || (x > 0 && filter == HORIZONTAL)) {
            return Image.alpha(picture.get(x - 1, y));
        }
        int above = Image.alpha(picture.get(x, y - 1));
        if (x == 0 || filter == VERTICAL) {
            return above;
        }
        int gradient = Image.alpha(picture.get(x - 1, y)) + above - Image.alpha(picture.get(x - 1, y - 1));
        return Math.max(0, Math.min(255, gradient));
    }
}
