package dev.spriteatlas.format.source.aseprite;

import dev.spriteatlas.graphics.image.Image;
import dev.spriteatlas.support.diagnostics.FormatException;
import java.util.Arrays;

/** The colours in force from some frame on. A pixel holds one byte, so only the first 256 matter. */
final class Palette {
    private final int[] colours;
    private final long size;

    private Palette(int[] colours, long size) {
        this.colours = colours;
        this.size = size;
    }

    static Palette black(int size) {
        int[] colours = new int[256];
        Arrays.fill(colours, Image.OPAQUE);
        return new Palette(colours, size);
    }

    int colour(int index) {
        return index < size ? colours[index] : 0;
    }

    /** This palette after the edits of a chunk 0x2019. */
    Palette edit(Input in) throws FormatException {
        long newSize = in.readDword();
        long first = in.readDword();
        long last = in.readDword();
        in.skip(8);
        int[] edited = colours.clone();
        for (long index = first; index <= last; index++) {
            boolean named = (in.readWord() & 1) != 0;
            int colour = in.readLong();
            if (index < edited.length) {
                edited[(int) index] = colour;
            }
            if (named) {
                in.skip(in.readWord());
            }
        }
        return new Palette(edited, newSize == 0 ? size : newSize);
    }

    /** This palette after the edits of an old chunk. Like Aseprite, only the skips move the start of a packet. */
    Palette editOld(Input in, boolean sixBit) throws FormatException {
        int[] edited = colours.clone();
        int first = 0;
        for (int packets = in.readWord(); packets > 0; packets--) {
            first += in.readByte();
            int count = in.readByte();
            for (int index = first; index < first + (count == 0 ? 256 : count); index++) {
                int colour = Image.rgba(channel(in, sixBit), channel(in, sixBit), channel(in, sixBit), 255);
                if (index < edited.length) {
                    edited[index] = colour;
                }
            }
        }
        return new Palette(edited, size);
    }

    private static int channel(Input in, boolean sixBit) throws FormatException {
        int value = in.readByte();
        return sixBit ? 4 * (value & 63) + (value & 63) / 16 : value;
    }
}
