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
import java.util.stream.IntStream;
import java.util.stream.LongStream;

/**
 * Chooses a palette for a page that has too many colours. It splits the colours into clusters, always the one with the most
 * error, and then lets each colour move to the nearest cluster a few times (k-means). Error is measured premultiplied,
 * since that is what shows.
 */
public final class Quantiser {
    private static final int REFINEMENTS = 6;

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

    /** With {@code premultiplied}, the page's pixels are so already, and the palette's colours stay so. */
    public static Palette palette(ColourCensus census, boolean premultiplied) {
        LongStream.Builder visible = LongStream.builder();
        Set<Integer> chosen = new LinkedHashSet<>();
        census.forEach((colour, count) -> {
            if (Image.alpha(colour) == 0) {
                chosen.add(0);
            } else {
                visible.add(((long) count << Integer.SIZE)
                        | Integer.toUnsignedLong(premultiplied ? colour : Transforms.premultiply(colour)));
            }
        });
        Quantiser quantiser = new Quantiser(visible.build().toArray());
        int[] means = quantiser.split(Palette.MOST_COLOURS - chosen.size());
        for (int i = 0; i < REFINEMENTS && means.length > 0; i++) {
            means = quantiser.refine(means);
        }
        for (int mean : means) {
            chosen.add(premultiplied ? mean : Transforms.unpremultiply(mean));
        }
        return Palette.nearest(chosen, premultiplied);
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
