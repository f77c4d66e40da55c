package dev.spriteatlas.format.png;

import dev.spriteatlas.support.diagnostics.FormatException;
import dev.spriteatlas.support.diagnostics.Limits;
import java.nio.ByteBuffer;

/** The IHDR chunk. */
public record PngHeader(int width, int height, int depth, int colourType, boolean interlaced) {
    public static final int GREY = 0;
    public static final int RGB = 2;
    public static final int INDEXED = 3;
    static final int GREY_ALPHA = 4;
    public static final int RGBA = 6;

    public static PngHeader read(ByteBuffer data) throws FormatException {
        if (data.remaining() != Chunks.HEADER_LENGTH) {
            throw new FormatException("the IHDR chunk has " + data.remaining() + " bytes; expected 13");
        }
        long width = Integer.toUnsignedLong(data.getInt());
        long height = Integer.toUnsignedLong(data.getInt());
        Limits.checkImage("the image", width, height);
        int depth = Byte.toUnsignedInt(data.get());
        int colourType = Byte.toUnsignedInt(data.get());
        boolean validDepth = switch (colourType) {
            case GREY -> Integer.bitCount(depth) == 1 && depth <= 16;
            case INDEXED -> Integer.bitCount(depth) == 1 && depth <= 8;
            case RGB, GREY_ALPHA, RGBA -> depth == 8 || depth == 16;
            default -> throw new FormatException("the colour type is " + colourType + "; expected 0, 2, 3, 4 or 6");
        };
        if (!validDepth) {
            throw new FormatException(
                    "the bit depth is " + depth + ", which colour type " + colourType + " does not allow");
        }
        int compressionAndFilter = data.getShort();
        int interlace = Byte.toUnsignedInt(data.get());
        if (compressionAndFilter != 0 || interlace > 1) {
            throw new FormatException("the header names an unknown compression, filter or interlace method");
        }
        return new PngHeader((int) width, (int) height, depth, colourType, interlace == 1);
    }

    public PngHeader withSize(int frameWidth, int frameHeight) {
        return new PngHeader(frameWidth, frameHeight, depth, colourType, interlaced);
    }

    public int channels() {
        return switch (colourType) {
            case GREY_ALPHA -> 2;
            case RGB -> 3;
            case RGBA -> 4;
            default -> 1;
        };
    }

    /** The bytes that so many pixels take in a row. */
    public int rowBytes(int pixels) {
        return (pixels * channels() * depth + 7) / 8;
    }
}
