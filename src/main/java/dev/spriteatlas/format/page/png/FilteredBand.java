package dev.spriteatlas.format.page.png;

import dev.spriteatlas.graphics.image.Image;
import java.nio.ByteBuffer;
import java.util.Arrays;
import java.util.zip.Adler32;

/** A band's rows after the filters that promise the smallest result, with the bytes that come before it in the page. */
public final class FilteredBand {
    private final byte[] bytes;
    private final int rows;
    private final boolean indexed;
    private final byte[] before;

    private FilteredBand(byte[] bytes, int rows, boolean indexed, byte[] before) {
        this.indexed = indexed;
        this.bytes = bytes;
        this.rows = rows;
        this.before = before;
    }

    public static FilteredBand of(Image band, PixelLayout layout) {
        byte[] filtered = new FilterChoice(layout.samples(band), band.height(), layout.bytesPerPixel).filter();
        return new FilteredBand(filtered, band.height(), layout.bytesPerPixel == 1, new byte[0]);
    }

    /** This band, able to refer back into the one above it. */
    public FilteredBand after(FilteredBand above) {
        byte[] all = above.withBefore();
        return new FilteredBand(
                bytes,
                rows,
                indexed,
                Arrays.copyOfRange(all, Math.max(0, all.length - DeflateCodes.MAX_DISTANCE), all.length));
    }

    private byte[] withBefore() {
        return ByteBuffer.allocate(before.length + bytes.length)
                .put(before)
                .put(bytes)
                .array();
    }

    public EncodedBand compress(boolean thorough) {
        BitWriter out = new BitWriter();
        Effort most = indexed ? Effort.FOR_A_PALETTE : Effort.THOROUGH;
        new OptimalDeflater(withBefore(), before.length, thorough ? most : Effort.QUICK).writeTo(out);
        Adler32 adler = new Adler32();
        adler.update(bytes);
        return new EncodedBand(out.drainToChunk(), rows, (int) adler.getValue());
    }
}
