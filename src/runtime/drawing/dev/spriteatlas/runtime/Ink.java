package dev.spriteatlas.runtime;

/** How the colours of a sprite change when it is drawn. */
final class Ink {
    static final int WHITE = 0xFFFFFF;

    float alpha = 1;
    int tint = WHITE;
    int flash;

    /** From 0 to 255. */
    int flashAmount;

    /** Above 0 if the pixels are a distance field of that reach. */
    int spread;

    /** Whether that field is in red, green and blue, and not in alpha. */
    boolean multiChannel;

    void reset() {
        alpha = 1;
        tint = WHITE;
        flash = 0;
        flashAmount = 0;
    }

    boolean changesColours() {
        return tint != WHITE || flashAmount > 0 || spread > 0;
    }

    /** Equal for inks that {@link #recolour} alike. */
    long key() {
        return ((long) flashAmount << 48) | ((long) flash << 24) | tint;
    }

    /** How much of a pixel a letter covers, from 0 to 255, given the pixel of its distance field as 0xAARRGGBB. */
    static int cover(int pixel, int spread, boolean multiChannel) {
        int red = (pixel >> 16) & 0xFF;
        int green = (pixel >> 8) & 0xFF;
        int median = Math.max(Math.min(red, green), Math.min(Math.max(red, green), pixel & 0xFF));
        // Some multi-channel fields have a plain one in their alpha.
        int distance = multiChannel && pixel >>> 24 == 255 ? median : pixel >>> 24;
        return Math.max(0, Math.min(255, 128 + (distance - 128) * 2 * spread));
    }

    /** Tints and flashes pixels of the form 0xAARRGGBB, and leaves their alpha as it is. */
    void recolour(int[] pixels, int count, boolean premultiplied) {
        for (int i = 0; i < count; i++) {
            if (spread > 0) {
                int covered = cover(pixels[i], spread, multiChannel);
                pixels[i] = (covered << 24) | (premultiplied ? covered * 0x010101 : WHITE);
            }
            int cover = premultiplied ? pixels[i] >>> 24 : 255;
            int result = pixels[i] & 0xFF000000;
            for (int shift = 0; shift < 24; shift += 8) {
                int tinted = ((pixels[i] >> shift) & 0xFF) * ((tint >> shift) & 0xFF);
                int flashed = cover * ((flash >> shift) & 0xFF);
                result |=
                        ((tinted * (255 - flashAmount) + flashed * flashAmount + 255 * 255 / 2) / (255 * 255)) << shift;
            }
            pixels[i] = result;
        }
    }
}
