package dev.spriteatlas.format.page.bc7;

import java.util.Arrays;

/** The 16 pixels of a block, in rows. A set of them is a mask, with bit 0 for the first. */
final class Texels {
    static final int COUNT = 16;
    static final int ALL = 0xFFFF;
    static final int ALPHA = 3;

    final float[] red = new float[COUNT];
    final float[] green = new float[COUNT];
    final float[] blue = new float[COUNT];
    final float[] alpha = new float[COUNT];
    final float[][] channels = {red, green, blue, alpha};
    /** How much a squared error in each pixel's colour counts. One in alpha counts 1. */
    final float[] weight = new float[COUNT];
    /** The pixels with alpha 0. */
    int clear;
    /** The pixels with alpha 255. */
    int opaque;

    /** Becomes a copy of other pixels, with one channel at 0. */
    void copyWithout(Texels other, int channel) {
        for (int i = 0; i < channels.length; i++) {
            System.arraycopy(other.channels[i], 0, channels[i], 0, COUNT);
        }
        Arrays.fill(channels[channel], 0);
        System.arraycopy(other.weight, 0, weight, 0, COUNT);
        clear = channel == ALPHA ? ALL : other.clear;
        opaque = channel == ALPHA ? 0 : other.opaque;
    }

    /** The one of red, green and blue that is furthest from 0. */
    int largestColour() {
        int largest = 0;
        float most = 0;
        for (int channel = 0; channel < ALPHA; channel++) {
            float squares = 0;
            for (int i = 0; i < COUNT; i++) {
                squares += weight[i] * channels[channel][i] * channels[channel][i];
            }
            if (squares > most) {
                most = squares;
                largest = channel;
            }
        }
        return largest;
    }
}
