package dev.spriteatlas.format.page.png;

import java.util.Arrays;

/**
 * The start of a deflate block, which describes the block's two codes by their lengths (RFC 1951, 3.2.7). Each loop has a method of
 * its own: a page has hundreds of blocks, and the JIT takes longer over one large method than all the headers take to write.
 */
final class BlockHeader {
    private static final int[] LENGTH_ORDER = {16, 17, 18, 0, 8, 7, 9, 6, 10, 5, 11, 4, 12, 3, 13, 2, 14, 1, 15};
    private static final int NOT_LAST_AND_DYNAMIC = 0b100;
    private static final int FEW_ZEROS = 17;
    private static final int MANY_ZEROS = 18;

    /** Each is a length, or stands for a run of zeros. */
    private final int[] symbols;

    /** For a run of zeros, how much longer it is than the shortest run of its symbol. */
    private final int[] extras;

    private final int[] counts = new int[LENGTH_ORDER.length];
    private int size;

    private BlockHeader(int capacity) {
        symbols = new int[capacity];
        extras = new int[capacity];
    }

    static void write(HuffmanCode literals, HuffmanCode distances, BitWriter out) {
        int[] lengths = Arrays.copyOf(literals.lengths, literals.lengths.length + distances.lengths.length);
        System.arraycopy(distances.lengths, 0, lengths, literals.lengths.length, distances.lengths.length);
        BlockHeader header = new BlockHeader(lengths.length);
        header.addAll(lengths);
        HuffmanCode code = new HuffmanCode(header.counts, 7);

        out.put(NOT_LAST_AND_DYNAMIC, 3);
        out.put(literals.lengths.length - 257, 5);
        out.put(distances.lengths.length - 1, 5);
        out.put(LENGTH_ORDER.length - 4, 4);
        out.put(packedLengths(code), 3 * LENGTH_ORDER.length);
        header.writeSymbols(code, out);
    }

    private void addAll(int[] lengths) {
        int next = 0;
        while (next < lengths.length) {
            int zeros = lengths[next] == 0 ? zerosAt(lengths, next) : 0;
            int symbol = zeros < 3 ? lengths[next] : zeros < 11 ? FEW_ZEROS : MANY_ZEROS;
            counts[symbol]++;
            symbols[size] = symbol;
            extras[size++] = zeros < 3 ? 0 : zeros - (zeros < 11 ? 3 : 11);
            next += zeros < 3 ? 1 : zeros;
        }
    }

    /** Counts up to 138, the longest run of one symbol. */
    private static int zerosAt(int[] lengths, int start) {
        int zeros = 0;
        while (zeros < 138 && start + zeros < lengths.length && lengths[start + zeros] == 0) {
            zeros++;
        }
        return zeros;
    }

    private static long packedLengths(HuffmanCode code) {
        long bits = 0;
        for (int i = 0; i < LENGTH_ORDER.length; i++) {
            bits |= (long) code.lengths[LENGTH_ORDER[i]] << (3 * i);
        }
        return bits;
    }

    private void writeSymbols(HuffmanCode code, BitWriter out) {
        for (int i = 0; i < size; i++) {
            int symbol = symbols[i];
            int extraBits = symbol == MANY_ZEROS ? 7 : symbol == FEW_ZEROS ? 3 : 0;
            out.put(code.codes[symbol] | ((long) extras[i] << code.lengths[symbol]), code.lengths[symbol] + extraBits);
        }
    }
}
