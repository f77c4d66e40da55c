package dev.spriteatlas.format.source.png;

import dev.spriteatlas.format.png.Chunks;
import dev.spriteatlas.support.diagnostics.FormatException;
import java.nio.ByteBuffer;
import java.util.ArrayList;
import java.util.Collection;
import java.util.List;

/** The chunks of a PNG file, checked. A flaw that costs no pixel is noted, as browsers pass over it. */
final class PngChunks {
    private static final int APPLE = 0x43674249;

    record Chunk(int type, ByteBuffer data) {}

    private PngChunks() {}

    /** From IHDR up to IEND, which is left out. */
    static List<Chunk> read(byte[] bytes, Collection<String> flaws) throws FormatException {
        ByteBuffer in = ByteBuffer.wrap(bytes);
        if (bytes.length < Long.BYTES || in.getLong() != Chunks.SIGNATURE) {
            throw new FormatException("the PNG signature is damaged");
        }
        List<Chunk> chunks = new ArrayList<>();
        boolean hasPixels = false;
        while (true) {
            int start = in.position();
            int length = in.remaining() < Chunks.OVERHEAD ? -1 : in.getInt();
            if (length < 0 || length > in.limit() - start - Chunks.OVERHEAD) {
                if (hasPixels && start == in.limit()) {
                    flaws.add("it has no IEND chunk");
                    return chunks;
                }
                throw new FormatException(
                        "it is truncated: it ends after " + in.limit() + " bytes, before its IEND chunk");
            }
            Chunk chunk = new Chunk(in.getInt(), in.slice(in.position(), length));
            if (chunks.isEmpty()) {
                checkIsHeader(chunk);
            }
            boolean intact = in.position(in.position() + length).getInt() == Chunks.crc(bytes, start, length);
            if (chunk.type() == Chunks.IEND) {
                return chunks;
            }
            if (intact) {
                chunks.add(chunk);
                hasPixels |= chunk.type() == Chunks.IDAT;
            } else {
                noteWrongChecksum(chunk.type(), start, flaws);
            }
        }
    }

    private static void checkIsHeader(Chunk first) throws FormatException {
        if (first.type() == APPLE) {
            throw new FormatException(
                    "it is an Apple-optimised PNG (CgBI), as Xcode puts into iOS apps; use the original, or undo that with"
                            + " xcrun -sdk iphoneos pngcrush -revert-iphone-optimizations");
        }
        if (first.type() != Chunks.IHDR) {
            throw new FormatException("the first chunk is " + Chunks.name(first.type()) + "; expected IHDR");
        }
    }

    private static void noteWrongChecksum(int type, int start, Collection<String> flaws) throws FormatException {
        String fault = "the " + Chunks.name(type) + " chunk at byte " + start + " has a wrong checksum";
        // A reader may skip tRNS, but the picture would lose its transparency.
        if (Chunks.isCritical(type) || type == Chunks.TRNS || Chunks.name(type).contains("?")) {
            throw new FormatException(fault);
        }
        flaws.add(fault + ", and is passed over");
    }
}
