package dev.spriteatlas.format.page.png;

/** Deflates bytes into few bits, at a cost in time: it finds every repeat, chooses among them, and splits blocks where that pays. */
final class OptimalDeflater {
    /** Bytes are worked on in runs of about this length, which bounds the memory. */
    private static final int RUN_BYTES = 1 << 18;

    private static final int SHORTEST_BLOCK = 1 << 12;

    /** About what a block's header takes. */
    private static final int HEADER_BITS = 800;

    private final byte[] bytes;
    private final int start;
    private final Effort effort;

    /** The bytes before {@code start} have been written already, and may be referred to. */
    OptimalDeflater(byte[] bytes, int start, Effort effort) {
        this.bytes = bytes;
        this.start = start;
        this.effort = effort;
    }

    /** Ends on a byte, with no last block. */
    void writeTo(BitWriter out) {
        MatchFinder finder = new MatchFinder(bytes, effort);
        finder.skipTo(0, start);
        long length = (long) bytes.length - start;
        int runs = (int) Math.max(1, (length + RUN_BYTES / 2) / RUN_BYTES);
        for (int run = 0; run < runs; run++) {
            int from = start + (int) (length * run / runs);
            int to = start + (int) (length * (run + 1) / runs);
            CheapestPath path = new CheapestPath(bytes, finder.find(from, to), from, to);
            path.improve(from, to);
            writeBlocks(path, from, to, size(path, from, to), out);
        }
        DeflateCodes.endOnAByte(out);
    }

    private static long size(CheapestPath path, int from, int to) {
        SymbolCounts counts = path.count(from, to);
        return HEADER_BITS + counts.bits(counts.codes());
    }

    /** As two halves, if each is smaller with codes of its own, and so on. */
    private void writeBlocks(CheapestPath path, int from, int to, long size, BitWriter out) {
        if (to - from >= 2 * SHORTEST_BLOCK) {
            int middle = from;
            while (middle < from + (to - from) / 2) {
                middle += Matches.length(path.step(middle));
            }
            long first = size(path, from, middle);
            long second = size(path, middle, to);
            if (first + second < size) {
                writeBlocks(path, from, middle, first, out);
                writeBlocks(path, middle, to, second, out);
                return;
            }
        }
        for (int pass = 0; pass < effort.passes(); pass++) {
            path.improve(from, to);
        }
        writeBlock(path, from, to, out);
    }

    private void writeBlock(CheapestPath path, int from, int to, BitWriter out) {
        SymbolCounts.Codes codes = path.count(from, to).startBlock(out);
        for (int at = from; at < to; at += Matches.length(path.step(at))) {
            int step = path.step(at);
            if (Matches.length(step) == 1) {
                codes.literals().put(bytes[at] & 0xFF, out);
            } else {
                DeflateCodes.writeMatch(
                        Matches.length(step), Matches.distance(step), codes.literals(), codes.distances(), out);
            }
        }
        codes.literals().put(DeflateCodes.END_OF_BLOCK, out);
    }
}
