package dev.spriteatlas.format.page.png;

import dev.spriteatlas.format.png.Chunks;
import java.nio.ByteBuffer;

/** Some rows of a page, compressed with no reference to any other rows, as one whole IDAT chunk. */
public final class EncodedBand {
    private final byte[] chunk;
    private final int rows;
    private final int adler;

    /** The checksum is the Adler-32 of the filtered rows, which the page's zlib stream needs at its end. */
    public EncodedBand(byte[] chunk, int rows, int adler) {
        this.chunk = chunk;
        this.rows = rows;
        this.adler = adler;
    }

    public byte[] chunk() {
        return chunk;
    }

    /** Whether the chunk has its length and checksum, for one that was read back from a file. */
    public boolean isIntact() {
        int length = chunk.length - Chunks.OVERHEAD;
        ByteBuffer bytes = ByteBuffer.wrap(chunk);
        return length > 0 && bytes.getInt(0) == length && checksum() == Chunks.crc(chunk, 0, length);
    }

    /** The one that ends the chunk. */
    public int checksum() {
        return ByteBuffer.wrap(chunk).getInt(chunk.length - Integer.BYTES);
    }

    public int rows() {
        return rows;
    }

    public int adler() {
        return adler;
    }
}
