package dev.spriteatlas.format.page.png;

/** How deflate numbers lengths and distances (RFC 1951, 3.2.5). */
final class DeflateCodes {
    static final int MAX_DISTANCE = 32_768;
    static final int MIN_MATCH = 3;
    static final int MAX_MATCH = 258;
    static final int END_OF_BLOCK = 256;
    static final int MAX_CODE_LENGTH = 15;
    static final int MAX_HEADER_BITS = 4096;

    /** From here on, a distance's seven lowest bits are all extra bits. */
    private static final int FAR = 256;

    private static final int FAR_SHIFT = 7;

    // Tables, since counting leading zeros is one instruction only in code that the JIT has had time for.
    private static final int[] LENGTH_SYMBOLS = new int[MAX_MATCH + 1];
    private static final int[] LENGTH_EXTRA_BITS = new int[MAX_MATCH + 1];
    private static final int[] DISTANCE_SYMBOLS = new int[2 * FAR];
    private static final int[] EXTRA_BITS_OF_DISTANCE_SYMBOL = new int[30];

    static {
        for (int length = MIN_MATCH; length < MAX_MATCH; length++) {
            LENGTH_SYMBOLS[length] = END_OF_BLOCK + 1 + symbol(length - MIN_MATCH, 2);
            LENGTH_EXTRA_BITS[length] = extraBits(length - MIN_MATCH, 2);
        }
        LENGTH_SYMBOLS[MAX_MATCH] = 285;
        for (int i = 0; i < 2 * FAR; i++) {
            // The far half starts at FAR + 2, so the two places before that continue the near half.
            int value = i < FAR + 2 ? i : (i - FAR) << FAR_SHIFT;
            DISTANCE_SYMBOLS[i] = symbol(value, 1);
            EXTRA_BITS_OF_DISTANCE_SYMBOL[DISTANCE_SYMBOLS[i]] = extraBits(value, 1);
        }
    }

    private DeflateCodes() {}

    /** A number is coded by its highest bits, of which {@code precision} follow the leading one. */
    private static int symbol(int value, int precision) {
        int extra = extraBits(value, precision);
        return (extra << precision) + (value >> extra);
    }

    private static int extraBits(int value, int precision) {
        return 31 - precision - Integer.numberOfLeadingZeros(value | (1 << precision));
    }

    static int lengthSymbol(int length) {
        return LENGTH_SYMBOLS[length];
    }

    static int lengthExtraBits(int length) {
        return LENGTH_EXTRA_BITS[length];
    }

    static int distanceSymbol(int distance) {
        return DISTANCE_SYMBOLS[Math.min(distance - 1, FAR + ((distance - 1) >> FAR_SHIFT))];
    }

    static int distanceExtraBits(int distance) {
        return EXTRA_BITS_OF_DISTANCE_SYMBOL[distanceSymbol(distance)];
    }

    /** Counts a match's two symbols, and returns its extra bits. */
    static int countMatch(int length, int distance, int[] literals, int[] distances) {
        int symbol = distanceSymbol(distance);
        literals[LENGTH_SYMBOLS[length]]++;
        distances[symbol]++;
        return LENGTH_EXTRA_BITS[length] + EXTRA_BITS_OF_DISTANCE_SYMBOL[symbol];
    }

    /** The length's code and extra bits, and then the distance's. Together they take at most 48 bits. */
    static void writeMatch(int length, int distance, HuffmanCode literals, HuffmanCode distances, BitWriter out) {
        int symbol = LENGTH_SYMBOLS[length];
        int extra = LENGTH_EXTRA_BITS[length];
        int count = literals.lengths[symbol];
        long bits = literals.codes[symbol] | (((length - MIN_MATCH) & ((1L << extra) - 1)) << count);
        count += extra;

        symbol = distanceSymbol(distance);
        extra = EXTRA_BITS_OF_DISTANCE_SYMBOL[symbol];
        bits |= (long) distances.codes[symbol] << count;
        count += distances.lengths[symbol];
        bits |= ((distance - 1) & ((1L << extra) - 1)) << count;
        out.put(bits, count + extra);
    }

    /** An empty stored block, which ends on a byte, so that any other block can follow in another chunk. */
    static void endOnAByte(BitWriter out) {
        out.put(0, 3);
        out.alignToByte();
        out.put(0xFFFF0000L, 32);
    }
}
