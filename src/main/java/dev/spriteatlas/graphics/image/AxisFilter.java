package dev.spriteatlas.graphics.image;

/** For each pixel along one axis of a scaled image, the source pixels that it is made of and their weights. */
public final class AxisFilter {
    final int[] first;
    final int[][] weights;
    private final boolean smooth;
    private int sourceDone;
    private int done;

    /** For an axis of this many pixels, which {@link #add} then fills. */
    public AxisFilter(int length, boolean smooth) {
        this.first = new int[length];
        this.weights = new int[length][];
        this.smooth = smooth;
    }

    /** Scales the next run of source pixels to the next run of the result. No pixel of it takes from another run. */
    public AxisFilter add(int from, int to) {
        for (int i = 0; i < to; i++) {
            if (!smooth || from == to) {
                set(i, (int) ((2L * i + 1) * from / (2L * to)), 1);
            } else if (to < from) {
                average(i, from, to);
            } else {
                interpolate(i, from, to);
            }
        }
        sourceDone += from;
        done += to;
        return this;
    }

    /** Each source pixel counts by how much of it the pixel covers, in units that make both sizes whole. */
    private void average(int i, int from, int to) {
        int start = i * from;
        int end = start + from;
        int[] covered = new int[(end - 1) / to - start / to + 1];
        for (int tap = 0; tap < covered.length; tap++) {
            int source = start / to + tap;
            covered[tap] = Math.min(end, (source + 1) * to) - Math.max(start, source * to);
        }
        set(i, start / to, covered);
    }

    /** Between the two source pixels whose centres lie around the pixel's own. */
    private void interpolate(int i, int from, int to) {
        int centre = Math.max(0, (2 * i + 1) * from - to);
        int before = centre / (2 * to);
        int past = centre % (2 * to);
        if (before + 1 >= from) {
            set(i, from - 1, 1);
        } else {
            set(i, before, 2 * to - past, past);
        }
    }

    private void set(int i, int source, int... taps) {
        first[done + i] = sourceDone + source;
        weights[done + i] = taps;
    }
}
