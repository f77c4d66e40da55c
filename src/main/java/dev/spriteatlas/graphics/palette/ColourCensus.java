package dev.spriteatlas.graphics.palette;

import dev.spriteatlas.graphics.image.Image;

/** Counts the colours of a page, band by band. Past a limit it counts similar colours as one, which bounds its memory. */
public final class ColourCensus {
    private static final int TABLE_BITS = 19;
    private static final int SMALL_TABLE_BITS = 10;
    private static final int MULTIPLIER = 0x9E3779B1;

    private final boolean countsPastAPalette;
    private final int bits;
    private int[] colours;
    private int[] counts;
    private int distinct;

    /** How many low bits of each channel are ignored. */
    private int droppedBits;

    private boolean opaque = true;

    /** If all that matters is whether a palette holds the colours, counting stops once it does not. */
    public ColourCensus(boolean countsPastAPalette) {
        this.countsPastAPalette = countsPastAPalette;
        this.bits = countsPastAPalette ? TABLE_BITS : SMALL_TABLE_BITS;
        this.colours = new int[1 << bits];
        this.counts = new int[1 << bits];
    }

    public void add(Image band) {
        int[] pixels = band.pixels();
        int start = 0;
        while (start < pixels.length && (countsPastAPalette || fitsAPalette() || opaque)) {
            int end = start + 1;
            while (end < pixels.length && pixels[end] == pixels[start]) {
                end++;
            }
            opaque &= Image.alpha(pixels[start]) == 255;
            if (countsPastAPalette || fitsAPalette()) {
                count(pixels[start], end - start);
                if (distinct > colours.length / 2) {
                    coarsen();
                }
            }
            start = end;
        }
    }

    private void count(int pixel, int times) {
        int colour = droppedBits == 0 ? pixel : rounded(pixel);
        if (Image.alpha(pixel) == 0 && !fitsAPalette()) {
            // Five bits a channel, so that the many colours of a bleed never cost the visible ones their low bits.
            colour = (pixel & 0xF8F8F8) | ((pixel >> 5) & 0x070707);
        }
        int at = (colour * MULTIPLIER) >>> (Integer.SIZE - bits);
        while (counts[at] != 0 && colours[at] != colour) {
            at = (at + 1) & (colours.length - 1);
        }
        distinct += counts[at] == 0 ? 1 : 0;
        colours[at] = colour;
        counts[at] += times;
    }

    /** To the middle of its cell. Fully transparent and fully opaque stay so, and nothing else becomes so. */
    private int rounded(int pixel) {
        int cell = (1 << droppedBits) - 1;
        int middle = (pixel & ~(cell * 0x01010101)) | (((cell + 1) / 2) * 0x01010101);
        int alpha = Image.alpha(pixel);
        int keptAlpha = alpha == 0 || alpha == 255 ? alpha : Math.min(254, Image.alpha(middle));
        return (middle & ~Image.OPAQUE) | (keptAlpha << 24);
    }

    private void coarsen() {
        int[] oldColours = colours;
        int[] oldCounts = counts;
        colours = new int[oldColours.length];
        counts = new int[oldCounts.length];
        distinct = 0;
        droppedBits++;
        for (int i = 0; i < oldColours.length; i++) {
            if (oldCounts[i] != 0) {
                count(oldColours[i], oldCounts[i]);
            }
        }
    }

    public boolean fitsAPalette() {
        return droppedBits == 0 && distinct <= Palette.MOST_COLOURS;
    }

    public boolean isOpaque() {
        return opaque;
    }

    /** Takes one colour, and how many pixels have it. */
    interface Visitor {
        void visit(int colour, int count);
    }

    void forEach(Visitor visitor) {
        for (int i = 0; i < colours.length; i++) {
            if (counts[i] != 0) {
                visitor.visit(colours[i], counts[i]);
            }
        }
    }
}
