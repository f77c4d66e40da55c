package dev.spriteatlas.format.source.imageio;

import com.twelvemonkeys.imageio.plugins.webp.vp8.VP8Frame;
import dev.spriteatlas.graphics.image.Image;
import dev.spriteatlas.support.diagnostics.FormatException;
import java.awt.image.BufferedImage;
import java.io.IOException;
import java.nio.ByteOrder;

/**
 * The colours of a lossy WebP as browsers show them. It stores colour at half the resolution. TwelveMonkeys repeats each
 * such sample, which leaves blocks at every edge, so its planes are taken and interpolated here.
 */
final class LossyWebp {
    /** TwelveMonkeys keeps objects for every block of 4x4 pixels. */
    static final int BYTES_PER_PIXEL = 64;

    private LossyWebp() {}

    /** Takes the VP8 bitstream, and the picture as TwelveMonkeys gives it, whose colours it replaces. */
    static Image recoloured(Image picture, byte[] bitstream) throws FormatException {
        VP8Frame frame;
        try (FileInMemory in = new FileInMemory(bitstream)) {
            in.setByteOrder(ByteOrder.LITTLE_ENDIAN);
            frame = new VP8Frame(in, false);
            frame.decode(
                    new BufferedImage(picture.width(), picture.height(), BufferedImage.TYPE_3BYTE_BGR).getRaster(),
                    null);
        } catch (IOException | RuntimeException e) {
            throw new FormatException("the WebP data is truncated or damaged", e);
        }
        Image luma = AwtImages.toImage(frame.getDebugImageYBuffer());
        Image blue = AwtImages.toImage(frame.getDebugImageUBuffer());
        Image red = AwtImages.toImage(frame.getDebugImageVBuffer());
        for (int y = 0; y < picture.height(); y++) {
            for (int x = 0; x < picture.width(); x++) {
                int colour = toRgb(
                        Image.red(luma.get(x, y)) - 16, interpolated(blue, x, y) - 128, interpolated(red, x, y) - 128);
                picture.set(x, y, colour | (picture.get(x, y) & Image.OPAQUE));
            }
        }
        return picture;
    }

    /** The plane has each sample four times. A pixel lies a quarter of the way from its own sample to the next. */
    private static int interpolated(Image plane, int x, int y) {
        int nextX = Math.max(0, Math.min(plane.width() - 1, x % 2 == 0 ? x - 1 : x + 1));
        int nextY = Math.max(0, Math.min(plane.height() - 1, y % 2 == 0 ? y - 1 : y + 1));
        int beside = Image.red(plane.get(nextX, y)) + Image.red(plane.get(x, nextY));
        return (9 * Image.red(plane.get(x, y)) + 3 * beside + Image.red(plane.get(nextX, nextY)) + 8) / 16;
    }

    /** By BT.601, in thousandths. */
    private static int toRgb(int luma, int blue, int red) {
        return Image.rgba(
                level(1164 * luma + 1596 * red),
                level(1164 * luma - 391 * blue - 813 * red),
                level(1164 * luma + 2018 * blue),
                0);
    }

    private static int level(int thousandths) {
        return Math.max(0, Math.min(255, (thousandths + 500) / 1000));
    }
}
