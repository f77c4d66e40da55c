package dev.spriteatlas.format.page.png;

import java.util.Arrays;

/** A canonical prefix code for counted symbols, with no code longer than a limit. */
final class HuffmanCode {
    private static final int SYMBOL_BITS = 9;

    /** For each symbol, the length of its code, or 0 if it is unused. */
    final int[] lengths;

    /** For each symbol, its code with the first bit lowest. */
    final int[] codes;

    HuffmanCode(int[] counts, int maxLength) {
        long[] rarestFirst = sortedSymbols(counts);
        int[] codesOfLength = limit(depths(parents(rarestFirst)), maxLength);
        lengths = lengths(rarestFirst, codesOfLength, counts.length);
        codes = canonicalCodes(lengths, codesOfLength);
    }

    /** Each used symbol with its count in the higher bits. A complete code needs two, so unused ones make up for that. */
    private static long[] sortedSymbols(int[] counts) {
        long[] symbols = new long[counts.length];
        int used = 0;
        for (int symbol = counts.length - 1; symbol >= 0; symbol--) {
            if (counts[symbol] > 0 || used + symbol < 2) {
                insert(((long) counts[symbol] << SYMBOL_BITS) | symbol, symbols, used++);
            }
        }
        return Arrays.copyOf(symbols, used);
    }

    /** The JIT would spend longer on the JDK's sort than this takes for all the blocks of an atlas, and the encoder would wait. */
    private static void insert(long value, long[] sorted, int count) {
        int at = count;
        for (; at > 0 && sorted[at - 1] > value; at--) {
            sorted[at] = sorted[at - 1];
        }
        sorted[at] = value;
    }

    /** The parent of each node in a Huffman tree. Merged nodes arise in rising weight, so two queues do for a heap. */
    private static int[] parents(long[] rarestFirst) {
        int leaves = rarestFirst.length;
        long[] weights = new long[2 * leaves - 1];
        int[] parents = new int[weights.length];
        int nextLeaf = 0;
        int nextMerged = leaves;
        for (int taken = 0; taken < weights.length - 1; taken++) {
            int node = leaves + taken / 2;
            long leafWeight = nextLeaf < leaves ? rarestFirst[nextLeaf] >>> SYMBOL_BITS : Long.MAX_VALUE;
            boolean takeLeaf = nextMerged == node || leafWeight <= weights[nextMerged];
            weights[node] += takeLeaf ? leafWeight : weights[nextMerged];
            parents[takeLeaf ? nextLeaf++ : nextMerged++] = node;
        }
        return parents;
    }

    /** Of the leaves, which are the first nodes. */
    private static int[] depths(int[] parents) {
        int[] depths = new int[parents.length];
        for (int node = parents.length - 2; node >= 0; node--) {
            depths[node] = depths[parents[node]] + 1;
        }
        return Arrays.copyOf(depths, (parents.length + 1) / 2);
    }

    /** Counts the codes of each length, after lifting those that are too deep and pushing others down to make room. */
    private static int[] limit(int[] depths, int maxLength) {
        int[] codesOfLength = new int[maxLength + 1];
        int excess = -(1 << maxLength);
        for (int depth : depths) {
            int length = Math.min(depth, maxLength);
            codesOfLength[length]++;
            excess += 1 << (maxLength - length);
        }
        for (; excess > 0; excess--) {
            int length = maxLength - 1;
            while (codesOfLength[length] == 0) {
                length--;
            }
            codesOfLength[length]--;
            codesOfLength[length + 1] += 2;
            codesOfLength[maxLength]--;
        }
        return codesOfLength;
    }

    /** The rarest symbols get the longest codes. */
    private static int[] lengths(long[] rarestFirst, int[] codesOfLength, int symbolCount) {
        int[] lengths = new int[symbolCount];
        int next = 0;
        for (int length = codesOfLength.length - 1; length > 0; length--) {
            for (int i = 0; i < codesOfLength[length]; i++) {
                lengths[(int) rarestFirst[next++] & ((1 << SYMBOL_BITS) - 1)] = length;
            }
        }
        return lengths;
    }

    private static int[] canonicalCodes(int[] lengths, int[] codesOfLength) {
        int[] next = new int[codesOfLength.length];
        for (int length = 1; length < next.length; length++) {
            next[length] = (next[length - 1] + codesOfLength[length - 1]) << 1;
        }
        int[] codes = new int[lengths.length];
        for (int symbol = 0; symbol < lengths.length; symbol++) {
            int length = lengths[symbol];
            if (length > 0) {
                codes[symbol] = Integer.reverse(next[length]++) >>> (Integer.SIZE - length);
            }
        }
        return codes;
    }

    void put(int symbol, BitWriter out) {
        out.put(codes[symbol], lengths[symbol]);
    }

    /** The bits that the counted symbols take in this code. */
    long bits(int[] counts) {
        long bits = 0;
        for (int symbol = 0; symbol < counts.length; symbol++) {
            bits += (long) counts[symbol] * lengths[symbol];
        }
        return bits;
    }
}
