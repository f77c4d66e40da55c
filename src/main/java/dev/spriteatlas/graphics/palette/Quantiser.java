package dev.spriteatlas.graphics.palette;

import dev.spriteatlas.graphics.image.Image;
import dev.spriteatlas.graphics.image.Transforms;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.Collections;
import java.util.Comparator;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Set;
import java.util.function.IntPredicate;
import java.util.function.IntUnaryOperator;
import java.util.stream.IntStream;
import java.util.stream.LongStream;

/**
 * Chooses a palette for a page that has too many colours. It splits the colours into clusters, always the one with the most
 * error, and then lets each colour move to the nearest cluster a few times (k-means). Error is measured premultiplied,
 * since that is what shows.
 */
public final class Quantiser {
    private static final int REFINEMENTS = 6;

    /** The entries for the colours under transparent pixels of a bled page. Half will do if that leaves the visible ones exact. */
    private static final int BLEED_COLOURS = 32;

    /** Each a premultiplied colour in its low half, and the number of its pixels in its high half. */
    private final long[] samples;

    /** A cluster, whose samples stand together. */
    private record Part(int start, int end, Cluster cluster) {
        double error() {
            return end - start < 2 ? 0 : cluster.error(cluster.widestChannel());
        }
    }

    private Quantiser(long[] samples) {
        this.samples = samples;
    }

    /**
     * Chooses the visible colours and the transparent ones apart.
     *
     * @param premultiplied whether the page's pixels are so already; the palette's colours then stay so
     * @param bled whether the colours under transparent pixels matter, since a filter mixes them into the edges
     */
    public static Palette palette(ColourCensus census, boolean premultiplied, boolean bled) {
        LongStream.Builder visibleSamples = LongStream.builder();
        LongStream.Builder hiddenSamples = LongStream.builder();
        census.forEach((colour, count) -> (Image.alpha(colour) == 0 ? hiddenSamples : visibleSamples)
                .add(((long) count << Integer.SIZE) | Integer.toUnsignedLong(colour)));
        long[] visible = visibleSamples.build().toArray();
        long[] hidden = hiddenSamples.build().toArray();
        int spare = Palette.MOST_COLOURS - visible.length;
        boolean exact = spare >= (bled ? BLEED_COLOURS / 2 : 1);

        Set<Integer> chosen = new LinkedHashSet<>();
        if (bled) {
            for (int mean : means(
                    hidden, colour -> colour | Image.OPAQUE, exact ? Math.min(spare, BLEED_COLOURS) : BLEED_COLOURS)) {
                chosen.add(mean & ~Image.OPAQUE);
            }
        } else if (hidden.length > 0) {
            chosen.add(0);
        }
        if (exact) {
            LongStream.of(visible).forEach(sample -> chosen.add((int) sample));
        } else {
            IntUnaryOperator asShown = colour -> premultiplied ? colour : Transforms.premultiply(colour);
            for (int mean : means(visible, asShown, Palette.MOST_COLOURS - chosen.size())) {
                chosen.add(premultiplied ? mean : Transforms.unpremultiply(mean));
            }
        }
        return Palette.nearest(chosen, premultiplied);
    }

    private static int[] means(long[] samples, IntUnaryOperator asCompared, int most) {
        Quantiser quantiser = new Quantiser(LongStream.of(samples)
                .map(sample -> (sample >>> Integer.SIZE << Integer.SIZE)
                        | Integer.toUnsignedLong(asCompared.applyAsInt((int) sample)))
                .toArray());
        int[] means = quantiser.split(most);
        for (int i = 0; i < REFINEMENTS && means.length > 0; i++) {
            means = quantiser.refine(means);
        }
        return means;
    }

    private int[] split(int clusters) {
        int translucent = partition(0, samples.length, colour -> Image.alpha(colour) < 255);
        List<Part> parts = new ArrayList<>(List.of(part(0, translucent), part(translucent, samples.length)));
        parts.removeIf(part -> part.cluster().isEmpty());
        while (!parts.isEmpty() && parts.size() < clusters) {
            Part worst = Collections.max(parts, Comparator.comparingDouble(Part::error));
            int channel = worst.cluster().widestChannel();
            int middle = partition(
                    worst.start(), worst.end(), colour -> worst.cluster().isBelowMean(colour, channel));
            if (middle == worst.start() || middle == worst.end()) {
                break;
            }
            parts.set(parts.indexOf(worst), part(worst.start(), middle));
            parts.add(part(middle, worst.end()));
        }
        return parts.stream().mapToInt(part -> part.cluster().mean()).toArray();
    }

    /** Moves the samples whose colours pass the test to the front, and returns where the others start. */
    private int partition(int start, int end, IntPredicate first) {
        int middle = start;
        for (int i = start; i < end; i++) {
            long sample = samples[i];
            if (first.test((int) sample)) {
                samples[i] = samples[middle];
                samples[middle++] = sample;
            }
        }
        return middle;
    }

    private Part part(int start, int end) {
        Cluster cluster = new Cluster();
        for (int i = start; i < end; i++) {
            cluster.add((int) samples[i], (int) (samples[i] >>> Integer.SIZE));
        }
        return new Part(start, end, cluster);
    }

    private int[] refine(int[] means) {
        NearestColour search = new NearestColour(means);
        Cluster[] clusters = new Cluster[means.length];
        Arrays.setAll(clusters, i -> new Cluster());
        for (long sample : samples) {
            clusters[search.find((int) sample)].add((int) sample, (int) (sample >>> Integer.SIZE));
        }
        return IntStream.range(0, means.length)
                .map(i -> clusters[i].isEmpty() ? means[i] : clusters[i].mean())
                .toArray();
    }
}
