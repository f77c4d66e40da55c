package dev.spriteatlas.graphics.palette;

import dev.spriteatlas.graphics.image.Image;
import java.util.Arrays;
import java.util.Comparator;
import java.util.stream.IntStream;

/** Finds the nearest of some premultiplied colours. An opaque pixel gets an opaque one. */
final class NearestColour {
    private final int[] colours;

    /** Their indices by the sum of their channels, and those sums. */
    private final int[] bySum;

    private final int[] sums;

    NearestColour(int[] colours) {
        this.colours = colours;
        this.bySum = IntStream.range(0, colours.length)
                .boxed()
                .sorted(Comparator.comparingInt(i -> sum(colours[i])))
                .mapToInt(Integer::intValue)
                .toArray();
        this.sums = Arrays.stream(bySum).map(i -> sum(colours[i])).toArray();
    }

    private static int sum(int colour) {
        return Image.red(colour) + Image.green(colour) + Image.blue(colour) + Image.alpha(colour);
    }

    static int distance(int a, int b) {
        int red = Image.red(a) - Image.red(b);
        int green = Image.green(a) - Image.green(b);
        int blue = Image.blue(a) - Image.blue(b);
        int alpha = Image.alpha(a) - Image.alpha(b);
        return red * red + green * green + blue * blue + alpha * alpha;
    }

    /** It searches outwards by the sums: two colours whose sums differ by d are at least d * d / 4 apart. */
    int find(int pixel) {
        int sum = sum(pixel);
        int found = Arrays.binarySearch(sums, sum);
        int start = found < 0 ? -found - 1 : found;
        boolean opaque = Image.alpha(pixel) == 255;
        int best = 0;
        long least = Integer.MAX_VALUE;
        for (int step = -1; step <= 1; step += 2) {
            for (int i = step < 0 ? start - 1 : start;
                    i >= 0 && i < sums.length && (long) (sums[i] - sum) * (sums[i] - sum) < 4 * least;
                    i += step) {
                int colour = colours[bySum[i]];
                int distance = distance(pixel, colour);
                if (distance < least && (!opaque || Image.alpha(colour) == 255)) {
                    least = distance;
                    best = bySum[i];
                }
            }
        }
        return best;
    }
}
