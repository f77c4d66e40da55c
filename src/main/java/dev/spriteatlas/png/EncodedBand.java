package dev.spriteatlas.png;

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

    public int rows() {
        return rows;
    }

    public int adler() {
        return adler;
    }
}
