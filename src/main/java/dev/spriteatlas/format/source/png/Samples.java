package dev.spriteatlas.format.source.png;

import dev.spriteatlas.format.png.PngHeader;
import dev.spriteatlas.graphics.image.Image;
import dev.spriteatlas.support.diagnostics.FormatException;
import java.nio.ByteBuffer;
import java.nio.ByteOrder;
import java.util.Collection;

/** Turns rows of samples of any colour type and depth into pixels. */
final class Samples {
    private static final long NO_KEY = -1;

    private final PngHeader header;

    /** The pixel for each value, where one sample of up to 8 bits decides it; otherwise empty. */
    private final int[] table;

    /** The samples of the one transparent colour, 16 bits each. */
    private final long transparentKey;

    private final Collection<String> flaws;

    Samples(PngHeader header, ByteBuffer palette, ByteBuffer transparency, Collection<String> flaws)
            throws FormatException {
        this.header = header;
        this.flaws = flaws;
        this.transparentKey = transparentKey(header, transparency, flaws);
        if (header.colourType() == PngHeader.INDEXED) {
            this.table = paletteTable(palette, transparency);
        } else if (header.colourType() == PngHeader.GREY && header.depth() <= 8) {
            this.table = greyTable(header.depth(), transparentKey);
        } else {
            this.table = new int[0];
        }
    }

    private static long transparentKey(PngHeader header, ByteBuffer transparency, Collection<String> flaws) {
        boolean keyed = header.colourType() == PngHeader.GREY || header.colourType() == PngHeader.RGB;
        if (!keyed || !transparency.hasRemaining()) {
            return NO_KEY;
        }
        if (transparency.remaining() != 2 * header.channels()) {
            flaws.add("its tRNS chunk has " + transparency.remaining() + " bytes instead of " + 2 * header.channels()
                    + ", so no colour is transparent");
            return NO_KEY;
        }
        long key = 0;
        for (int channel = 0; channel < header.channels(); channel++) {
            key = (key << 16) | (transparency.getChar(2 * channel) & ((1 << header.depth()) - 1));
        }
        return key;
    }

    private static int[] paletteTable(ByteBuffer palette, ByteBuffer transparency) throws FormatException {
        int length = palette.remaining();
        if (length == 0 || length % 3 != 0 || length > 3 * 256) {
            throw new FormatException("the palette has " + length + " bytes; expected 3 for each of 1 to 256 colours");
        }
        byte[] colours = new byte[length];
        palette.get(colours);
        byte[] alphas = new byte[Math.min(256, transparency.remaining())];
        transparency.get(alphas);
        int[] table = new int[length / 3];
        for (int i = 0; i < table.length; i++) {
            table[i] = rgb(colours, 3 * i) | (i < alphas.length ? alphas[i] << 24 : Image.OPAQUE);
        }
        return table;
    }

    private static int[] greyTable(int depth, long transparentKey) {
        int[] table = new int[1 << depth];
        for (int i = 0; i < table.length; i++) {
            int grey = i * 255 / (table.length - 1);
            table[i] = Image.rgba(grey, grey, grey, i == transparentKey ? 0 : 255);
        }
        return table;
    }

    static int rgb(byte[] bytes, int at) {
        return (bytes[at] & 0xFF) | ((bytes[at + 1] & 0xFF) << 8) | ((bytes[at + 2] & 0xFF) << 16);
    }

    /** Whether rows are 8-bit RGB or RGBA that need no conversion, and can be unfiltered a pixel at a time. */
    boolean arePixels() {
        return header.depth() == 8 && header.channels() >= 3 && transparentKey == NO_KEY;
    }

    /** Copies such samples, still filtered, into pixels. */
    void gather(byte[] rows, int[] pixels, int start, int count) {
        if (header.colourType() == PngHeader.RGBA) {
            ByteBuffer.wrap(rows).order(ByteOrder.LITTLE_ENDIAN).asIntBuffer().get(pixels, start, count);
        } else {
            gatherRgb(rows, pixels, start, count);
        }
    }

    private static void gatherRgb(byte[] rows, int[] pixels, int start, int count) {
        for (int i = 0; i < count; i++) {
            pixels[start + i] = rgb(rows, 3 * i);
        }
    }

    /** Takes unfiltered rows that follow one another, for the image from {@code top} on. */
    void toPixels(byte[] bytes, int rows, Image image, int top) {
        int width = image.width();
        if (header.channels() == 2 && header.depth() == 8) {
            spreadGrey(bytes, image.pixels(), top * width, rows * width);
            return;
        }
        if (table.length == 0) {
            convert(bytes, image.pixels(), top * width, rows * width);
            return;
        }
        byte[] indexes = header.depth() == 8 ? bytes : unpack(bytes, rows, width, header.depth());
        if (!lookUp(indexes, table, image.pixels(), top * width, rows * width)) {
            flaws.add("some pixels have an index past the end of the palette, and are black");
        }
    }

    /** A byte for each sample, without the padding that ends each row. */
    private static byte[] unpack(byte[] bytes, int rows, int width, int depth) {
        byte[] indexes = new byte[rows * width];
        int mask = (1 << depth) - 1;
        int padding = -width * depth & 7;
        int bit = 0;
        for (int i = 0, x = 0; i < indexes.length; i++) {
            indexes[i] = (byte) ((bytes[bit >> 3] >> (8 - depth - (bit & 7))) & mask);
            bit += depth;
            if (++x == width) {
                x = 0;
                bit += padding;
            }
        }
        return indexes;
    }

    /** Returns whether the table has all the indexes. */
    private static boolean lookUp(byte[] indexes, int[] table, int[] pixels, int start, int count) {
        boolean complete = true;
        for (int i = 0; i < count; i++) {
            int index = indexes[i] & 0xFF;
            if (index < table.length) {
                pixels[start + i] = table[index];
            } else {
                complete = false;
                pixels[start + i] = Image.OPAQUE;
            }
        }
        return complete;
    }

    private static void spreadGrey(byte[] greyAndAlpha, int[] pixels, int start, int count) {
        for (int i = 0; i < count; i++) {
            pixels[start + i] = ((greyAndAlpha[2 * i] & 0xFF) * 0x010101) | (greyAndAlpha[2 * i + 1] << 24);
        }
    }

    private void convert(byte[] row, int[] pixels, int start, int count) {
        int channels = header.channels();
        boolean wide = header.depth() == 16;
        int at = 0;
        for (int x = 0; x < count; x++) {
            long key = 0;
            int pixel = 0;
            for (int channel = 0; channel < channels; channel++) {
                int sample = wide ? ((row[at] & 0xFF) << 8) | (row[at + 1] & 0xFF) : row[at] & 0xFF;
                at += wide ? 2 : 1;
                key = (key << 16) | sample;
                pixel |= (wide ? (sample + 128) / 257 : sample) << (8 * channel);
            }
            if (channels <= 2) {
                pixel = Image.rgba(pixel & 0xFF, pixel & 0xFF, pixel & 0xFF, pixel >> 8);
            }
            boolean hasAlpha = channels % 2 == 0;
            pixels[start + x] = hasAlpha || key == transparentKey ? pixel : pixel | Image.OPAQUE;
        }
    }
}
