package dev.spriteatlas.format.page.bc7;

import java.nio.ByteBuffer;

/** Lays lines out as the 128 bits of a block. */
final class BlockWriter {
    /** For each byte, two ends of 7 bits that give exactly that byte at index 1 of 4. */
    private static final int[] EXACT_ENDS = new int[256];

    private static final long ALL_AT_INDEX_1 = 0x1111_1111_1111_1111L;

    static {
        int share = Mode.share(1, 2);
        for (int first = 0; first < 128; first++) {
            for (int second = Math.max(0, first - 1); second <= Math.min(127, first + 1); second++) {
                int from = Mode.widen(first, 7);
                int to = Mode.widen(second, 7);
                EXACT_ENDS[((64 - share) * from + share * to + 32) >> 6] = from | (to << 8);
            }
        }
    }

    private final ByteBuffer out;
    private long pending;
    private int pendingBits;

    /** Takes a little-endian buffer. */
    BlockWriter(ByteBuffer out) {
        this.out = out;
    }

    /** A block of one colour, which is kept exactly. */
    void plain(int pixel) {
        int first = 0;
        int second = 0;
        for (int shift = 0; shift < 24; shift += 8) {
            int ends = EXACT_ENDS[pixel >> shift & 0xFF];
            first |= (ends & 0xFF) << shift;
            second |= (ends >> 8) << shift;
        }
        int alpha = pixel >>> 24;
        apart(
                Mode.PRECISE_APART,
                Texels.ALPHA,
                new Line(first, second, ALL_AT_INDEX_1, 0),
                new Line(alpha, alpha, 0, 0));
    }

    void oneLine(Line line) {
        Mode mode = Mode.ONE_LINE;
        Line anchored = line.anchoredAt(0, Texels.ALL, mode.indexBits);
        put(1 << mode.number, mode.number + 1);
        for (int channel = 0; channel < 4; channel++) {
            putEnds(anchored, channel, mode.colourBits);
        }
        putLowBits(anchored, mode);
        putIndices(anchored.indices(), mode.indexBits, 0);
    }

    void twoLines(Mode mode, int partition, Line firstLine, Line secondLine) {
        int set = Partitions.secondSet(partition);
        int anchor = Partitions.anchor(partition);
        Line first = firstLine.anchoredAt(0, Texels.ALL & ~set, mode.indexBits);
        Line second = secondLine.anchoredAt(anchor, set, mode.indexBits);
        put(1 << mode.number, mode.number + 1);
        put(partition, 6);
        for (int channel = 0; channel < (mode.hasAlpha ? 4 : 3); channel++) {
            putEnds(first, channel, mode.colourBits);
            putEnds(second, channel, mode.colourBits);
        }
        putLowBits(first, mode);
        putLowBits(second, mode);
        putIndices(first.indices() | second.indices(), mode.indexBits, anchor);
    }

    /** The channel that is apart changes places with alpha. */
    void apart(Mode mode, int channel, Line lineOfRest, Line lineOfChannel) {
        Line rest = lineOfRest.anchoredAt(0, Texels.ALL, mode.indexBits);
        Line alone = lineOfChannel.anchoredAt(0, Texels.ALL, mode.apartIndexBits());
        boolean aloneFirst = mode == Mode.COARSE_CHANNEL_APART;
        put(1 << mode.number, mode.number + 1);
        put((channel + 1) % 4, 2);
        put(aloneFirst ? 1 : 0, mode == Mode.PRECISE_APART ? 0 : 1);
        for (int place = 0; place < 3; place++) {
            putEnds(rest, place == channel ? Texels.ALPHA : place, mode.colourBits);
        }
        putEnds(alone, 0, mode.colourBits + 1);
        putIndices((aloneFirst ? alone : rest).indices(), 2, 0);
        putIndices((aloneFirst ? rest : alone).indices(), mode == Mode.PRECISE_APART ? 2 : 3, 0);
    }

    private void putEnds(Line line, int channel, int bits) {
        int first = (line.first() >> (8 * channel) & 0xFF) >> (8 - bits);
        int second = (line.second() >> (8 * channel) & 0xFF) >> (8 - bits);
        put(first | (second << bits), 2 * bits);
    }

    private void putLowBits(Line line, Mode mode) {
        put(line.first() >> (7 - mode.colourBits) & 1, 1);
        if (mode.lowBits == Mode.LowBits.EACH_END) {
            put(line.second() >> (7 - mode.colourBits) & 1, 1);
        }
    }

    private void putIndices(long indices, int bits, int anchor) {
        long packed = 0;
        int length = 0;
        for (int i = 0; i < Texels.COUNT; i++) {
            packed |= (indices >>> (4 * i) & 0xF) << length;
            length += i == 0 || i == anchor ? bits - 1 : bits;
        }
        put(packed, length);
    }

    private void put(long value, int bits) {
        pending |= value << pendingBits;
        pendingBits += bits;
        if (pendingBits >= Long.SIZE) {
            out.putLong(pending);
            pendingBits -= Long.SIZE;
            pending = value >>> (bits - pendingBits);
        }
    }
}
