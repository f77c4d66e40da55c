package dev.spriteatlas.format.source.imageio;

import dev.spriteatlas.format.source.artwork.Artwork;
import dev.spriteatlas.format.source.artwork.StillArtwork;
import dev.spriteatlas.format.source.icc.ProfiledArtwork;
import dev.spriteatlas.graphics.geometry.Size;
import dev.spriteatlas.graphics.image.Image;
import dev.spriteatlas.graphics.image.Transforms;
import dev.spriteatlas.support.diagnostics.FormatException;
import dev.spriteatlas.support.diagnostics.Limits;
import java.nio.ByteBuffer;
import java.nio.ByteOrder;
import java.util.Arrays;

/** Reads the bitmaps that can have alpha, which ImageIO loses or misplaces, and leaves the others to it. */
final class BmpFile {
    private static final int PLAIN = 0;
    private static final int MASKED = 3;
    private static final int MASKED_WITH_ALPHA = 6;
    private static final int HEADER_START = 14;
    private static final int PLAIN_HEADER_BYTES = 40;
    private static final int MASKS_START = HEADER_START + PLAIN_HEADER_BYTES;
    private static final int HEADER_BYTES_WITH_ALPHA_MASK = 56;
    private static final int COLOUR_SPACE = 70;
    private static final int SRGB = 0x73524742;
    private static final int EMBEDDED = 0x4D424544;
    private static final int PROFILE_PLACE = 126;

    private final ByteBuffer in;
    private final Size size;
    private final int bytesPerPixel;

    /** Red, green, blue and alpha. */
    private final int[] masks;

    private BmpFile(ByteBuffer in, int[] masks) throws FormatException {
        long height = Math.abs((long) in.getInt(22));
        Limits.checkImage("the image", in.getInt(18), height);
        this.in = in;
        this.size = new Size(in.getInt(18), (int) height);
        this.bytesPerPixel = in.getShort(28) / Byte.SIZE;
        this.masks = masks;
    }

    static Artwork open(byte[] bytes) throws FormatException {
        ByteBuffer in = ByteBuffer.wrap(bytes).order(ByteOrder.LITTLE_ENDIAN);
        int[] masks = masksWithAlpha(in);
        if (masks.length > 0) {
            BmpFile bmp = new BmpFile(in, masks);
            return ProfiledArtwork.of(StillArtwork.of(bmp.size, bytes, bmp::decode), profile(bytes));
        }
        ImageIoDecoder decoder = ImageIoDecoder.ofJdk("BMP", withoutColourSpace(bytes));
        return ProfiledArtwork.of(StillArtwork.of(decoder.size(), bytes, decoder::decode), profile(bytes));
    }

    /** The embedded profile as far as the file holds it, or no bytes. */
    private static byte[] profile(byte[] bytes) {
        ByteBuffer in = ByteBuffer.wrap(bytes).order(ByteOrder.LITTLE_ENDIAN);
        if (in.limit() < PROFILE_PLACE + 2 * Integer.BYTES
                || in.getInt(HEADER_START) < 124
                || in.getInt(COLOUR_SPACE) != EMBEDDED) {
            return new byte[0];
        }
        long start = HEADER_START + Integer.toUnsignedLong(in.getInt(PROFILE_PLACE));
        long end = start + Integer.toUnsignedLong(in.getInt(PROFILE_PLACE + Integer.BYTES));
        return Arrays.copyOfRange(bytes, (int) Math.min(start, in.limit()), (int) Math.min(end, in.limit()));
    }

    /** Empty for a bitmap that has no room for alpha. */
    private static int[] masksWithAlpha(ByteBuffer in) {
        if (in.limit() < MASKS_START || in.getInt(HEADER_START) < PLAIN_HEADER_BYTES) {
            return new int[0];
        }
        int bits = in.getShort(28);
        int compression = in.getInt(30);
        if (bits == 32 && compression == PLAIN) {
            return new int[] {0xFF0000, 0xFF00, 0xFF, 0xFF000000};
        }
        boolean hasAlphaMask = compression == MASKED_WITH_ALPHA
                || (compression == MASKED && in.getInt(HEADER_START) >= HEADER_BYTES_WITH_ALPHA_MASK);
        int[] masks = new int[4];
        for (int i = 0; hasAlphaMask && in.limit() >= MASKS_START + 16 && i < masks.length; i++) {
            masks[i] = in.getInt(MASKS_START + Integer.BYTES * i);
        }
        return (bits == 16 || bits == 32) && masks[3] != 0 ? masks : new int[0];
    }

    /** A later header can name a profile, which ImageIO would apply, or even open as a file. */
    private static byte[] withoutColourSpace(byte[] bytes) {
        byte[] copy = bytes.clone();
        ByteBuffer header = ByteBuffer.wrap(copy).order(ByteOrder.LITTLE_ENDIAN);
        if (copy.length >= COLOUR_SPACE + Integer.BYTES && header.getInt(HEADER_START) >= 108) {
            header.putInt(COLOUR_SPACE, SRGB);
        }
        return copy;
    }

    private Image decode() throws FormatException {
        long start = Integer.toUnsignedLong(in.getInt(10));
        int stride = (size.width() * bytesPerPixel + 3) / 4 * 4;
        if (start + (long) stride * (size.height() - 1) + (long) size.width() * bytesPerPixel > in.limit()) {
            throw new FormatException("the BMP data is truncated: it has fewer pixels than " + size);
        }
        boolean fromTheTop = in.getInt(22) < 0;
        Image image = new Image(size.width(), size.height());
        for (int y = 0; y < size.height(); y++) {
            int row = (int) start + stride * (fromTheTop ? y : size.height() - 1 - y);
            for (int x = 0; x < size.width(); x++) {
                int stored = bytesPerPixel == 2 ? in.getChar(row + 2 * x) : in.getInt(row + 4 * x);
                image.set(
                        x,
                        y,
                        Image.rgba(
                                level(stored, masks[0]),
                                level(stored, masks[1]),
                                level(stored, masks[2]),
                                level(stored, masks[3])));
            }
        }
        // Most programs leave the fourth byte 0, and mean nothing by it.
        return Transforms.opaqueIfBlank(image);
    }

    private static int level(int stored, int mask) {
        long most = Integer.toUnsignedLong(mask);
        return most == 0 ? 0 : (int) ((255 * Integer.toUnsignedLong(stored & mask) + most / 2) / most);
    }
}
