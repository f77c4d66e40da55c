package dev.spriteatlas.format.page.png;

import java.util.Arrays;

/** How often a deflate block uses each symbol. */
final class SymbolCounts {
    final int[] literals = new int[286];
    final int[] distances = new int[30];
    private long extraBits;

    void addLiteral(int value) {
        literals[value]++;
    }

    void addMatch(int length, int distance) {
        extraBits += DeflateCodes.countMatch(length, distance, literals, distances);
    }

    void clear() {
        Arrays.fill(literals, 0);
        Arrays.fill(distances, 0);
        extraBits = 0;
    }

    /** Near the size of what was counted, in sixteenths of a bit, and far cheaper than building the codes. */
    long estimatedSize() {
        return entropy(literals) + entropy(distances) + 16 * extraBits;
    }

    private static long entropy(int[] counts) {
        int total = 0;
        for (int count : counts) {
            total += count;
        }
        int ofTotal = log2(total);
        long size = 0;
        for (int count : counts) {
            size += count == 0 ? 0 : (long) count * Math.max(16, ofTotal - log2(count));
        }
        return size;
    }

    /** In sixteenths, and linear between powers of two. Integers, so that every machine makes the same choice. */
    static int log2(int value) {
        int zeros = Integer.numberOfLeadingZeros(value);
        return 16 * (31 - zeros) + (((value << zeros) >>> 27) & 15);
    }

    /** The two codes of a block. */
    record Codes(HuffmanCode literals, HuffmanCode distances) {}

    Codes codes() {
        literals[DeflateCodes.END_OF_BLOCK] = 1;
        return new Codes(
                new HuffmanCode(literals, DeflateCodes.MAX_CODE_LENGTH),
                new HuffmanCode(distances, DeflateCodes.MAX_CODE_LENGTH));
    }

    /** Without the header. */
    long bits(Codes codes) {
        return codes.literals().bits(literals) + codes.distances().bits(distances) + extraBits;
    }

    /** Writes the header of a block, and makes room for the rest of it. */
    Codes startBlock(BitWriter out) {
        Codes codes = codes();
        out.reserve(DeflateCodes.MAX_HEADER_BITS + bits(codes));
        BlockHeader.write(codes.literals(), codes.distances(), out);
        return codes;
    }
}
