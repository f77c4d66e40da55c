package dev.spriteatlas.format.source.aseprite;

import dev.spriteatlas.graphics.image.Image;

/** Turns stored pixels of any colour mode into RGBA. */
record Colours(Header header, Palette palette) {

    int pixel(byte[] row, int x) {
        if (header.isIndexed()) {
            int index = row[x] & 0xFF;
            return index == header.transparentIndex() ? 0 : palette.colour(index);
        }
        if (header.bytesPerPixel() == 2) {
            int grey = row[2 * x] & 0xFF;
            return Image.rgba(grey, grey, grey, row[2 * x + 1] & 0xFF);
        }
        return littleEndianInt(row, x);
    }

    static int littleEndianInt(byte[] row, int x) {
        return Image.rgba(row[4 * x] & 0xFF, row[4 * x + 1] & 0xFF, row[4 * x + 2] & 0xFF, row[4 * x + 3] & 0xFF);
    }
}
