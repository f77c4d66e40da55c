package dev.spriteatlas.png;

import java.util.zip.Adler32;
import java.nio.ByteBuffer;
import java.nio.ByteOrder;
import dev.spriteatlas.image.Image;
import java.nio.IntBuffer;
/** Compresses bands. Its result depends on the band's pixels alone; it only keeps buffers, for one thread at a time. */
public final class BandEncoder {
    /** The height of every band but a page's last. It is fixed, so that bytes do not depend on the number of cores. */
    public static final int BAND_ROWS = 64;

    private static final int TRIAL_ROWS = 3;

    private final DeflateBlock block = new DeflateBlock();
    private final PixelMatcher matcher = new PixelMatcher(block);
    private final BitWriter out = new BitWriter();
    private int[] filtered = new int[0];

    public EncodedBand encode(Image band) {
        if (filtered.length < band.pixels().length) {
            filtered = new int[band.pixels().length];
        }
        boolean predict = trialBits(band, true) < trialBits(band, false);
        gather(band, predict, 0, band.height());
        block.writeTo(out);
        return new EncodedBand(out.drainToChunk(), band.height(), adler(band, predict));
    }

    /** Painted art shrinks by prediction, while pixel art loses its repeats to it. A few rows tell which this is. */
    private long trialBits(Image band, boolean predict) {
        int first = Math.max(0, band.height() - TRIAL_ROWS) / 2;
        gather(band, predict, first, Math.min(band.height(), first + TRIAL_ROWS));
        return block.bits();
    }

    private void gather(Image band, boolean predict, int firstRow, int endRow) {
        int width = band.width();
        block.clear();
        matcher.start(predict ? filtered : band.pixels(), width, !predict);
        for (int y = firstRow; y < endRow; y++) {
            int filter = filter(y, predict);
            if (filter == Filters.PAETH) {
                Filters.applyPaeth(band.pixels(), y * width, (y + 1) * width, filtered);
            } else if (filter == Filters.SUB) {
                Filters.applySub(band.pixels(), y * width, (y + 1) * width, filtered);
            }
            block.addByte(filter);
            matcher.addRow(y);
        }
    }

    /** The first row may not look upwards, into another band. */
    private static int filter(int y, boolean predict) {
        if (!predict) {
            return Filters.NONE;
        }
        return y == 0 ? Filters.SUB : Filters.PAETH;
    }

    private int adler(Image band, boolean predict) {
        Adler32 adler = new Adler32();
        ByteBuffer row = ByteBuffer.allocate(4 * band.width()).order(ByteOrder.LITTLE_ENDIAN);
        IntBuffer rowPixels = row.asIntBuffer();
        for (int y = 0; y < band.height(); y++) {
            rowPixels.put(0, predict ? filtered : band.pixels(), y * band.width(), band.width());
            adler.update(filter(y, predict));
            adler.update(row.array());
        }
        return (int) adler.getValue();
    }
}
