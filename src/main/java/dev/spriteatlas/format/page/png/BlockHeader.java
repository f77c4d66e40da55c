package dev.spriteatlas.format.page.png;

import java.util.Arrays;

/** Writes the start of a deflate block, which describes its two codes by their lengths (RFC 1951, 3.2.7). */
final class BlockHeader {
    private static final int[] LENGTH_ORDER = {16, 17, 18, 0, 8, 7, 9, 6, 10, 5, 11, 4, 12, 3, 13, 2, 14, 1, 15};
    private static final int NOT_LAST_AND_DYNAMIC = 0b100;
    private static final int FEW_ZEROS = 17;
    private static final int MANY_ZEROS = 18;

    private BlockHeader() {}

    static void write(HuffmanCode literals, HuffmanCode distances, BitWriter out) {
        int[] lengths = Arrays.copyOf(literals.lengths, literals.lengths.length + distances.lengths.length);
        System.arraycopy(distances.lengths, 0, lengths, literals.lengths.length, distances.lengths.length);
        int[] counts = new int[LENGTH_ORDER.length];
        for (int i = 0; i < lengths.length; i += span(lengths, i)) {
            counts[symbol(lengths[i], span(lengths, i))]++;
        }
        HuffmanCode code = new HuffmanCode(counts, 7);

        out.put(NOT_LAST_AND_DYNAMIC, 3);
        out.put(literals.lengths.length - 257, 5);
        out.put(distances.lengths.length - 1, 5);
        out.put(LENGTH_ORDER.length - 4, 4);
        for (int symbol : LENGTH_ORDER) {
            out.put(code.lengths[symbol], 3);
        }
        for (int i = 0; i < lengths.length; i += span(lengths, i)) {
            int span = span(lengths, i);
            int symbol = symbol(lengths[i], span);
            code.put(symbol, out);
            if (symbol == FEW_ZEROS) {
                out.put(span - 3, 3);
            } else if (symbol == MANY_ZEROS) {
                out.put(span - 11, 7);
            }
        }
    }

    /** How many lengths the symbol at {@code start} stands for: a run of 3 to 138 zeros, or one. */
    private static int span(int[] lengths, int start) {
        int zeros = 0;
        while (zeros < 138 && start + zeros < lengths.length && lengths[start + zeros] == 0) {
            zeros++;
        }
        return zeros < 3 ? 1 : zeros;
    }

    private static int symbol(int length, int span) {
        if (span == 1) {
            return length;
        }
        return span < 11 ? FEW_ZEROS : MANY_ZEROS;
    }
}
