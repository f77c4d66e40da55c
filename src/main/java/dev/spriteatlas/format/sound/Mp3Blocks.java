package dev.spriteatlas.format.sound;

import dev.spriteatlas.support.diagnostics.FormatException;
import java.io.IOException;
import java.nio.ByteOrder;

/** Walks the headers of an MP3's blocks, to find what JLayer would skip or decode wrongly in silence. */
final class Mp3Blocks {
    static final int ID3V1_BYTES = 128;

    private static final int MPEG1 = 3;
    private static final int JOINT_STEREO = 1;
    private static final int MONO = 3;
    private static final int[] MPEG1_RATES = {44100, 48000, 32000};

    /** By the index in a header, for layer II of MPEG-1, layer III of MPEG-1, and both layers of the later versions. */
    private static final int[][] KILOBITS = {
        {0, 32, 48, 56, 64, 80, 96, 112, 128, 160, 192, 224, 256, 320, 384, 0},
        {0, 32, 40, 48, 56, 64, 80, 96, 112, 128, 160, 192, 224, 256, 320, 0},
        {0, 8, 16, 24, 32, 40, 48, 56, 64, 80, 96, 112, 128, 144, 160, 0}
    };

    private Mp3Blocks() {}

    /** Counts the blocks that follow one another with nothing but ID3 tags between them, and tells the writer their format. */
    static long count(SoundBytes in, long start, WavWriter out) throws IOException, FormatException {
        long count = 0;
        long size = in.size();
        for (long at = start; at + 4 <= size; ) {
            String text = in.text(at, 10);
            int length = text.startsWith("TAG") ? ID3V1_BYTES : SoundBytes.tagLength(text, 0);
            if (length == 0) {
                length = lengthOf(in.read(at, 4).order(ByteOrder.BIG_ENDIAN).getInt(), out);
                if (length == 0) {
                    break;
                }
                count++;
            }
            at += length;
        }
        return count;
    }

    /** Is 0 if the bits are no header. */
    private static int lengthOf(int header, WavWriter out) throws FormatException {
        int version = (header >> 19) & 3;
        int layer = 4 - ((header >> 17) & 3);
        int rateIndex = (header >> 10) & 3;
        int mode = (header >> 6) & 3;
        if (header >>> 21 != 0x7FF || version == 1 || (layer != 2 && layer != 3) || rateIndex == 3) {
            return 0;
        }
        int kilobits = KILOBITS[version == MPEG1 ? layer - 2 : 2][(header >> 12) & 15];
        if (kilobits == 0) {
            return 0;
        }
        boolean isHalfBlock = layer == 3 && version != MPEG1;
        if (isHalfBlock && mode == JOINT_STEREO && (header & 0x10) != 0) {
            throw Sounds.unsupported("an MP3 with intensity stereo below 32 kHz");
        }
        int rate = MPEG1_RATES[rateIndex] / (version == MPEG1 ? 1 : version == 2 ? 2 : 4);
        out.format(rate, mode == MONO ? 1 : 2);
        return (isHalfBlock ? 72_000 : 144_000) * kilobits / rate + ((header >> 9) & 1);
    }
}
