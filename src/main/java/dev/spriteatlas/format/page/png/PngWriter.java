package dev.spriteatlas.format.page.png;

import dev.spriteatlas.format.png.Chunks;
import dev.spriteatlas.graphics.geometry.Box;
import dev.spriteatlas.graphics.image.Image;
import java.io.IOException;
import java.io.OutputStream;
import java.nio.ByteBuffer;

/** Joins bands, from the top, into a PNG. */
public final class PngWriter {
    private static final int ADLER_MODULUS = 65_521;
    private static final int ROWS_AT_ONCE = 64;
    private static final byte[] ZLIB_HEADER = {0x78, 0x5E};

    /** A last block with the fixed code and nothing in it. */
    private static final short LAST_BLOCK = 0x0300;

    private final OutputStream out;
    private final long rowBytes;
    private long written;
    private long adlerLow = 1;
    private long adlerHigh;

    public PngWriter(OutputStream out, int width, int height) throws IOException {
        this(out, width, height, PixelLayout.RGBA);
    }

    public PngWriter(OutputStream out, int width, int height, PixelLayout layout) throws IOException {
        this.out = out;
        this.rowBytes = 1 + (long) layout.bytesPerPixel * width;
        write(ByteBuffer.allocate(Long.BYTES).putLong(Chunks.SIGNATURE).array());
        writeChunk(
                Chunks.IHDR,
                ByteBuffer.allocate(Chunks.HEADER_LENGTH)
                        .putInt(width)
                        .putInt(height)
                        .put((byte) 8)
                        .put((byte) layout.colourType)
                        .array());
        if (layout.colours().length > 0) {
            writeChunk(Chunks.PLTE, layout.colours());
        }
        if (layout.alphas().length > 0) {
            writeChunk(Chunks.TRNS, layout.alphas());
        }
        writeChunk(Chunks.IDAT, ZLIB_HEADER);
    }

    /** Returns where in the file the band's chunk starts. */
    public long append(EncodedBand band) throws IOException {
        long start = written;
        write(band.chunk());
        long length = band.rows() * rowBytes;
        long carried = adlerLow + ADLER_MODULUS - 1;
        adlerHigh = (adlerHigh + (band.adler() >>> 16) + length * carried) % ADLER_MODULUS;
        adlerLow = (carried + (band.adler() & 0xFFFF)) % ADLER_MODULUS;
        return start;
    }

    public void finish() throws IOException {
        writeChunk(
                Chunks.IDAT,
                ByteBuffer.allocate(6)
                        .putShort(LAST_BLOCK)
                        .putInt((int) ((adlerHigh << 16) | adlerLow))
                        .array());
        writeChunk(Chunks.IEND, new byte[0]);
    }

    private void writeChunk(int type, byte[] data) throws IOException {
        write(Chunks.wrap(type, data, data.length));
    }

    private void write(byte[] bytes) throws IOException {
        out.write(bytes);
        written += bytes.length;
    }

    /** Writes a whole picture. */
    public static void write(Image image, OutputStream out) throws IOException {
        PngWriter png = new PngWriter(out, image.width(), image.height());
        BandEncoder encoder = new BandEncoder();
        for (int y = 0; y < image.height(); y += ROWS_AT_ONCE) {
            png.append(encoder.encode(
                    image.crop(new Box(0, y, image.width(), Math.min(ROWS_AT_ONCE, image.height() - y))),
                    ROWS_AT_ONCE));
        }
        png.finish();
    }
}
