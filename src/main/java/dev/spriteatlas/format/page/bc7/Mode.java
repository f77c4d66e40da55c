package dev.spriteatlas.format.page.bc7;

/** The ways to spend a block's 128 bits that the encoder tries. The specification's modes 0 and 2, with three subsets, are left out. */
enum Mode {
    ONE_LINE(6, 7, true, LowBits.EACH_END, 4),
    TWO_OPAQUE_LINES(1, 6, false, LowBits.SHARED, 3),
    TWO_PRECISE_OPAQUE_LINES(3, 7, false, LowBits.EACH_END, 2),
    TWO_LINES(7, 5, true, LowBits.EACH_END, 2),
    /** This and the next two give one channel indices of its own, and the line has the other three. */
    PRECISE_APART(5, 7, true, LowBits.NONE, 2),
    FINE_CHANNEL_APART(4, 5, true, LowBits.NONE, 2),
    COARSE_CHANNEL_APART(4, 5, true, LowBits.NONE, 3);

    /** The specification's P-bits: one more bit below all the channels of an end. */
    enum LowBits {
        NONE,
        SHARED,
        EACH_END
    }

    final int number;
    final int colourBits;
    final boolean hasAlpha;
    final LowBits lowBits;
    final int indexBits;
    /** At {@code 256 * lowBit + value}, the nearest value that a channel of an end can have. */
    @SuppressWarnings("ImmutableEnumChecker") // Only the constructor writes it.
    private final byte[] nearest = new byte[512];

    Mode(int number, int colourBits, boolean hasAlpha, LowBits lowBits, int indexBits) {
        this.number = number;
        this.colourBits = colourBits;
        this.hasAlpha = hasAlpha;
        this.lowBits = lowBits;
        this.indexBits = indexBits;
        int bits = lowBits == LowBits.NONE ? colourBits : colourBits + 1;
        int step = lowBits == LowBits.NONE ? 1 : 2;
        for (int lowBit = 0; lowBit < step; lowBit++) {
            int code = lowBit;
            for (int value = 0; value < 256; value++) {
                if (code + step < 1 << bits && widen(code + step, bits) - value < value - widen(code, bits)) {
                    code += step;
                }
                nearest[256 * lowBit + value] = (byte) widen(code, bits);
            }
        }
    }

    /** The byte that a decoder makes of a code of so many bits. */
    static int widen(int code, int bits) {
        return (code << (8 - bits)) | (code >> (2 * bits - 8));
    }

    /** How far an index lies from the first end to the second, in 64ths. */
    static int share(int index, int indexBits) {
        int last = (1 << indexBits) - 1;
        return (64 * index + last / 2) / last;
    }

    /** Of the channel that is apart. */
    int apartIndexBits() {
        return this == FINE_CHANNEL_APART ? 3 : 2;
    }

    int nearest(float value, int lowBit) {
        return nearest[256 * lowBit + Math.max(0, Math.min(255, (int) (value + 0.5f)))] & 0xFF;
    }
}
