package dev.spriteatlas.format.page.png;

import dev.spriteatlas.format.png.Chunks;
import java.nio.ByteBuffer;
import java.nio.ByteOrder;
import java.util.Arrays;

/** Collects bits in deflate's order, lowest first. */
final class BitWriter {
    private long[] words = new long[1024];
    private int wordCount;
    private long pending;
    private int pendingBits;

    /** Makes room for so many more bits, which saves {@link #put} a check. */
    void reserve(long bits) {
        int needed = wordCount + (int) (bits / Long.SIZE) + 2;
        if (needed > words.length) {
            words = Arrays.copyOf(words, Math.max(needed, 2 * words.length));
        }
    }

    /** Appends up to 63 bits. */
    void put(long bits, int count) {
        // Without a branch, since no processor can predict which call fills a word.
        long word = pending | (bits << pendingBits);
        int total = pendingBits + count;
        long filled = -(total >>> 6);
        words[wordCount] = word;
        wordCount += total >>> 6;
        pending = (word & ~filled) | ((bits >>> -pendingBits) & filled);
        pendingBits = total & 63;
    }

    void alignToByte() {
        put(0, -pendingBits & 7);
    }

    /** Hands over the whole bytes written as an IDAT chunk, and starts afresh. */
    byte[] drainToChunk() {
        words[wordCount] = pending;
        ByteBuffer bytes = ByteBuffer.allocate(Long.BYTES * (wordCount + 1)).order(ByteOrder.LITTLE_ENDIAN);
        bytes.asLongBuffer().put(words, 0, wordCount + 1);
        byte[] chunk = Chunks.wrap(Chunks.IDAT, bytes.array(), Long.BYTES * wordCount + pendingBits / 8);
        wordCount = 0;
        pending = 0;
        pendingBits = 0;
        return chunk;
    }
}
