package dev.spriteatlas.format.source.aseprite;

import dev.spriteatlas.support.diagnostics.FormatException;
import dev.spriteatlas.support.diagnostics.Limits;
import dev.spriteatlas.support.diagnostics.Words;

/** The first 128 bytes of a file. */
record Header(
        int frames,
        int width,
        int height,
        int bytesPerPixel,
        long flags,
        int speed,
        int transparentIndex,
        int colours) {
    private static final int MAGIC = 0xA5E0;

    static Header read(Input in) throws FormatException {
        in.skip(4);
        if (in.readWord() != MAGIC) {
            throw new FormatException("the header's magic number is wrong; expected 0xA5E0");
        }
        int frames = in.readWord();
        int width = in.readWord();
        int height = in.readWord();
        int depth = in.readWord();
        long flags = in.readDword();
        int speed = in.readWord();
        in.skip(8);
        int transparentIndex = in.readByte();
        in.skip(3);
        int colours = in.readWord();
        in.skip(94);

        Limits.checkImage("the canvas", width, height);
        if (frames == 0) {
            throw new FormatException("it has no frames; expected at least 1");
        }
        if ((long) frames * width * height > Limits.FILE_PIXELS) {
            throw new FormatException("it has " + frames + " frames of " + Words.size(width, height) + "; the limit is "
                    + Limits.FILE_PIXELS / Limits.MEGAPIXEL + " megapixels in all frames");
        }
        if (depth != 8 && depth != 16 && depth != 32) {
            throw new FormatException("the colour depth is " + depth + "; expected 8, 16 or 32");
        }
        return new Header(
                frames, width, height, depth / 8, flags, speed, transparentIndex, colours == 0 ? 256 : colours);
    }

    boolean hasLayerOpacity() {
        return (flags & 1) != 0;
    }

    boolean composesGroups() {
        return (flags & 2) != 0;
    }

    boolean isIndexed() {
        return bytesPerPixel == 1;
    }
}
