package dev.spriteatlas.format.page.png;

import dev.spriteatlas.format.png.Filters;
import java.lang.invoke.MethodHandles;
import java.lang.invoke.VarHandle;
import java.nio.ByteOrder;
import java.util.Arrays;

/**
 * Filters a band's rows, trying each filter on a few rows at a time. One filter for several rows keeps the repeats between
 * them, which choosing row by row destroys.
 */
final class FilterChoice {
    /** A filter is judged on about this many bytes. */
    private static final int STRIP_BYTES = 1 << 17;

    private static final int HASH_BITS = 15;
    private static final int MULTIPLIER = 0x9E3779B1;
    private static final VarHandle FOUR_BYTES =
            MethodHandles.byteArrayViewVarHandle(int[].class, ByteOrder.LITTLE_ENDIAN);

    private final byte[] samples;
    private final int rows;
    private final int rowBytes;
    private final int step;
    private final int[] lastPlace = new int[1 << HASH_BITS];

    /** A pixel takes {@code step} bytes. */
    FilterChoice(byte[] samples, int rows, int step) {
        this.samples = samples;
        this.rows = rows;
        this.rowBytes = samples.length / rows;
        this.step = step;
    }

    byte[] filter() {
        int stride = 1 + rowBytes;
        byte[] best = new byte[rows * stride];
        byte[] trial = new byte[best.length];
        int strips = Math.min(rows, Math.max(1, (samples.length + STRIP_BYTES / 2) / STRIP_BYTES));
        for (int strip = 0; strip < strips; strip++) {
            int first = strip * rows / strips;
            int end = (strip + 1) * rows / strips;
            long least = Long.MAX_VALUE;
            for (int filter = Filters.NONE; filter <= Filters.PAETH; filter++) {
                for (int row = first; row < end; row++) {
                    apply(filter, row, trial);
                }
                long size = estimate(trial, first * stride, end * stride);
                // Differences between palette indices mean little, so a filter must clearly pay there.
                size = filter != Filters.NONE && step == 1 ? size + size / 4 : size;
                if (size < least) {
                    least = size;
                    System.arraycopy(trial, first * stride, best, first * stride, (end - first) * stride);
                }
            }
        }
        return best;
    }

    /** The first row may not look upwards, into another band. */
    private void apply(int wanted, int row, byte[] out) {
        int filter = row == 0 ? Math.min(wanted, Filters.SUB) : wanted;
        int from = row * rowBytes;
        int to = row * (1 + rowBytes) + 1;
        out[to - 1] = (byte) filter;
        System.arraycopy(samples, from, out, to, rowBytes);
        for (int i = 0; filter != Filters.NONE && i < rowBytes; i++) {
            int left = i < step ? 0 : samples[from + i - step] & 0xFF;
            int up = row == 0 ? 0 : samples[from + i - rowBytes] & 0xFF;
            int predicted = switch (filter) {
                case Filters.SUB -> left;
                case Filters.UP -> up;
                case Filters.AVERAGE -> (left + up) / 2;
                default -> Filters.paeth(left, up, i < step ? 0 : samples[from + i - step - rowBytes] & 0xFF);
            };
            out[to + i] = (byte) (out[to + i] - predicted);
        }
    }

    /** What the bytes would take if each repeat were taken as it is first found. */
    private long estimate(byte[] bytes, int start, int end) {
        Arrays.fill(lastPlace, -DeflateCodes.MAX_DISTANCE - 1);
        SymbolCounts counts = new SymbolCounts();
        int at = start;
        while (at + Integer.BYTES <= end) {
            int four = (int) FOUR_BYTES.get(bytes, at);
            int hash = (four * MULTIPLIER) >>> (Integer.SIZE - HASH_BITS);
            int earlier = lastPlace[hash];
            lastPlace[hash] = at;
            if (at - earlier <= DeflateCodes.MAX_DISTANCE && (int) FOUR_BYTES.get(bytes, earlier) == four) {
                int most = Math.min(DeflateCodes.MAX_MATCH, end - at);
                int differs = Arrays.mismatch(bytes, earlier, earlier + most, bytes, at, at + most);
                int length = differs < 0 ? most : differs;
                counts.addMatch(length, at - earlier);
                at += length;
            } else {
                counts.addLiteral(bytes[at++] & 0xFF);
            }
        }
        return counts.estimatedSize();
    }
}
