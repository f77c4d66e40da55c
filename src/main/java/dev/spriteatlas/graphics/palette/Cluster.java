package dev.spriteatlas.graphics.palette;

import dev.spriteatlas.graphics.image.Image;

/** Premultiplied colours that one palette entry stands for. */
final class Cluster {
    private static final int CHANNELS = 4;

    private final long[] sums = new long[CHANNELS];
    private final long[] squares = new long[CHANNELS];
    private long pixels;
    private boolean hasOpaque;

    void add(int colour, int count) {
        for (int channel = 0; channel < CHANNELS; channel++) {
            long level = level(colour, channel);
            sums[channel] += level * count;
            squares[channel] += level * level * count;
        }
        pixels += count;
        hasOpaque |= Image.alpha(colour) == 255;
    }

    static int level(int colour, int channel) {
        return (colour >> (Byte.SIZE * channel)) & 0xFF;
    }

    boolean isEmpty() {
        return pixels == 0;
    }

    /** Opaque if any of its colours is, since those must stay so. */
    int mean() {
        int mean = 0;
        for (int channel = 0; channel < CHANNELS; channel++) {
            mean |= (int) ((sums[channel] + pixels / 2) / pixels) << (Byte.SIZE * channel);
        }
        return hasOpaque ? mean | Image.OPAQUE : mean;
    }

    /** The squared error of one channel around its mean. Basic arithmetic on doubles is exact to the bit on every JDK. */
    double error(int channel) {
        return pixels == 0 ? 0 : squares[channel] - (double) sums[channel] * sums[channel] / pixels;
    }

    int widestChannel() {
        int widest = 0;
        for (int channel = 1; channel < CHANNELS; channel++) {
            widest = error(channel) > error(widest) ? channel : widest;
        }
        return widest;
    }

    boolean isBelowMean(int colour, int channel) {
        return level(colour, channel) * pixels <= sums[channel];
    }
}
