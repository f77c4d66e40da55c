package dev.spriteatlas.format.source.png;

import dev.spriteatlas.format.png.Filters;
import dev.spriteatlas.format.png.PngHeader;
import dev.spriteatlas.graphics.image.Image;
import dev.spriteatlas.graphics.image.ZlibInput;
import dev.spriteatlas.support.diagnostics.FormatException;
import dev.spriteatlas.support.diagnostics.Limits;
import java.util.List;

/**
 * Reads the filtered rows of one PNG, interlaced or not, into an image. It works on strips of rows, one step after the other,
 * and no loop here runs for each row: the JIT would compile all the steps into such a loop, which takes longer than a bake.
 */
final class Scanlines {
    private static final int STRIP_BYTES = 1 << 16;

    /** A strip and its longest row. A new one for each file would double the memory that decoding goes through. */
    private static final ThreadLocal<byte[]> STRIP =
            ThreadLocal.withInitial(() -> new byte[STRIP_BYTES + 1 + Long.BYTES * Limits.SIDE]);

    private static final List<Pass> ADAM7 = List.of(
            new Pass(0, 0, 8, 8),
            new Pass(4, 0, 8, 8),
            new Pass(0, 4, 4, 8),
            new Pass(2, 0, 4, 4),
            new Pass(0, 2, 2, 4),
            new Pass(1, 0, 2, 2),
            new Pass(0, 1, 1, 2));

    private final PngHeader header;
    private final Samples samples;
    private final ZlibInput data;

    private record Pass(int left, int top, int stepX, int stepY) {}

    Scanlines(PngHeader header, Samples samples, ZlibInput data) {
        this.header = header;
        this.samples = samples;
        this.data = data;
    }

    Image read() throws FormatException {
        if (!header.interlaced()) {
            return readPass(header.width(), header.height());
        }
        Image image = new Image(header.width(), header.height());
        for (Pass pass : ADAM7) {
            int width = (image.width() - pass.left() + pass.stepX() - 1) / pass.stepX();
            int height = (image.height() - pass.top() + pass.stepY() - 1) / pass.stepY();
            if (width > 0 && height > 0) {
                scatter(readPass(width, height), pass, image);
            }
        }
        return image;
    }

    private static void scatter(Image part, Pass pass, Image image) {
        for (int y = 0; y < part.height(); y++) {
            for (int x = 0; x < part.width(); x++) {
                image.set(pass.left() + x * pass.stepX(), pass.top() + y * pass.stepY(), part.get(x, y));
            }
        }
    }

    private Image readPass(int width, int height) throws FormatException {
        Image image = new Image(width, height);
        int rowBytes = header.rowBytes(width);
        int stripRows = Math.min(height, 1 + STRIP_BYTES / (1 + rowBytes));
        byte[] strip = STRIP.get();
        byte[] filters = new byte[stripRows];
        byte[] rowAbove = new byte[samples.arePixels() ? 0 : rowBytes];
        for (int top = 0; top < height; top += stripRows) {
            int rows = Math.min(stripRows, height - top);
            data.read(strip, rows * (1 + rowBytes));
            boolean filtered = takeOutFilters(strip, rowBytes, filters, rows);
            if (samples.arePixels()) {
                samples.gather(strip, image.pixels(), top * width, rows * width);
                if (filtered) {
                    PixelFilter.undoRows(filters, rows, image, top);
                }
            } else {
                if (filtered) {
                    Filters.undoRows(filters, rows, strip, rowAbove, header.rowBytes(1));
                }
                System.arraycopy(strip, (rows - 1) * rowBytes, rowAbove, 0, rowBytes);
                samples.toPixels(strip, rows, image, top);
            }
        }
        if (samples.arePixels() && header.colourType() == PngHeader.RGB) {
            makeOpaque(image.pixels());
        }
        return image;
    }

    /** Moves the rows together, without the filter type that starts each. Returns whether any row has a filter. */
    private static boolean takeOutFilters(byte[] strip, int rowBytes, byte[] filters, int rows) throws FormatException {
        int highest = Filters.NONE;
        for (int row = 0; row < rows; row++) {
            int at = row * (1 + rowBytes);
            filters[row] = strip[at];
            highest = Math.max(highest, strip[at] & 0xFF);
            System.arraycopy(strip, at + 1, strip, row * rowBytes, rowBytes);
        }
        if (highest > Filters.PAETH) {
            throw new FormatException("a row has the filter type " + highest + "; expected 0 to 4");
        }
        return highest != Filters.NONE;
    }

    private static void makeOpaque(int[] pixels) {
        for (int i = 0; i < pixels.length; i++) {
            pixels[i] |= Image.OPAQUE;
        }
    }
}
