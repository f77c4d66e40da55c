package dev.spriteatlas.graphics.palette;

import dev.spriteatlas.graphics.image.Image;
import dev.spriteatlas.graphics.image.Transforms;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.Collection;
import java.util.Comparator;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.function.IntUnaryOperator;

/** At most 256 colours, and the one that stands for each pixel. Threads may share it. */
public final class Palette {
    public static final int MOST_COLOURS = 256;

    private static final int MEMO_BITS = 14;
    private static final int MULTIPLIER = 0x9E3779B1;

    private final int[] colours;
    private final IntUnaryOperator indexOf;

    private Palette(int[] colours, IntUnaryOperator indexOf) {
        this.colours = colours;
        this.indexOf = indexOf;
    }

    /** For a census that fits a palette. */
    public static Palette exact(ColourCensus census) {
        List<Integer> found = new ArrayList<>();
        census.forEach((colour, count) -> found.add(colour));
        int[] colours = sorted(found);
        Map<Integer, Integer> indices = new HashMap<>();
        for (int colour : colours) {
            indices.put(colour, indices.size());
        }
        // A sprite that could not be drawn the second time leaves pixels that were not counted.
        return new Palette(colours, pixel -> indices.getOrDefault(pixel, 0));
    }

    /** Each pixel gets the colour that looks most like it. One that ends up transparent gets the nearest of the transparent colours. */
    static Palette nearest(Collection<Integer> chosen, boolean premultiplied) {
        int[] colours = sorted(chosen);
        IntUnaryOperator asShown = pixel -> premultiplied ? pixel : Transforms.premultiply(pixel);
        NearestColour search =
                new NearestColour(Arrays.stream(colours).map(asShown).toArray());
        // They are sorted first, so they have the same indices in both searches.
        NearestColour hidden = new NearestColour(Arrays.stream(colours)
                .filter(colour -> Image.alpha(colour) == 0)
                .toArray());
        return new Palette(colours, pixel -> {
            int found = Image.alpha(pixel) == 0 ? 0 : search.find(asShown.applyAsInt(pixel));
            return Image.alpha(colours[found]) == 0 ? hidden.find(pixel & ~Image.OPAQUE) : found;
        });
    }

    /** The translucent ones first, which keeps a PNG's list of alphas short, and then from dark to light, which helps its filters. */
    private static int[] sorted(Collection<Integer> colours) {
        return colours.stream()
                .sorted(Comparator.comparingInt(Image::alpha)
                        .thenComparingInt(
                                colour -> 2 * Image.red(colour) + 5 * Image.green(colour) + Image.blue(colour))
                        .thenComparingInt(colour -> colour))
                .mapToInt(Integer::intValue)
                .toArray();
    }

    public int size() {
        return colours.length;
    }

    public int colour(int index) {
        return colours[index];
    }

    /** One byte for each pixel. */
    public byte[] indices(Image image) {
        int[] pixels = image.pixels();
        byte[] indices = new byte[pixels.length];
        int[] seenPixels = new int[1 << MEMO_BITS];
        byte[] seenIndices = new byte[seenPixels.length];
        // Every place of the memo starts out as that of the pixel 0.
        Arrays.fill(seenIndices, (byte) indexOf.applyAsInt(0));
        for (int i = 0; i < pixels.length; i++) {
            int place = (pixels[i] * MULTIPLIER) >>> (Integer.SIZE - MEMO_BITS);
            if (seenPixels[place] != pixels[i]) {
                seenPixels[place] = pixels[i];
                seenIndices[place] = (byte) indexOf.applyAsInt(pixels[i]);
            }
            indices[i] = seenIndices[place];
        }
        return indices;
    }
}
