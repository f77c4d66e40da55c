package dev.spriteatlas.format.page.png;

import dev.spriteatlas.format.png.Filters;
import dev.spriteatlas.graphics.image.Image;
import java.nio.ByteBuffer;
import java.nio.ByteOrder;
import java.nio.IntBuffer;
import java.util.zip.Adler32;

/** Compresses bands. Its result depends on its arguments alone; it only keeps buffers, for one thread at a time. */
public final class BandEncoder {
    /** The rows before a trial row that give it something to repeat. */
    private static final int LEAD_ROWS = 2;

    private final DeflateBlock block = new DeflateBlock();
    private final PixelMatcher matcher = new PixelMatcher(block);
    private final BitWriter out = new BitWriter();
    private int[] filtered = new int[0];

    /**
     * Starts a block after every {@code blockRows} rows. A block has codes of its own and ends on a byte, so its bytes stay the same
     * when other rows change, unless it repeats pixels from those rows.
     */
    public EncodedBand encode(Image band, int blockRows) {
        if (filtered.length < band.pixels().length) {
            filtered = new int[band.pixels().length];
        }
        boolean predict = trialSize(band, true) < trialSize(band, false);
        start(band, predict, 0);
        for (int y = 0, blockTop = 0; y < band.height(); y++) {
            addRow(band, predict, y);
            if (y + 1 >= Math.min(band.height(), blockTop + blockRows)) {
                block.writeTo(out);
                block.clear();
                blockTop = y + 1;
            }
        }
        return new EncodedBand(out.drainToChunk(), band.height(), adler(band, predict));
    }

    /** Painted art shrinks by prediction, while pixel art loses its repeats to it. Two rows tell which this is. */
    private long trialSize(Image band, boolean predict) {
        return rowSize(band, predict, band.height() / 4) + rowSize(band, predict, band.height() * 3 / 4);
    }

    private long rowSize(Image band, boolean predict, int row) {
        int firstRow = Math.max(0, row - LEAD_ROWS);
        start(band, predict, firstRow);
        for (int y = firstRow; y <= row; y++) {
            block.clear();
            addRow(band, predict, y);
        }
        return block.estimatedSize();
    }

    private void start(Image band, boolean predict, int firstRow) {
        block.start(band.pixels().length + band.height());
        matcher.start(predict ? filtered : band.pixels(), band.width(), firstRow, !predict);
    }

    private void addRow(Image band, boolean predict, int y) {
        int start = y * band.width();
        int filter = filter(y, predict);
        if (filter == Filters.PAETH) {
            Filters.applyPaeth(band.pixels(), start, start + band.width(), filtered);
        } else if (filter == Filters.SUB) {
            Filters.applySub(band.pixels(), start, start + band.width(), filtered);
        }
        block.addByte(filter);
        matcher.addRow(y);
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
