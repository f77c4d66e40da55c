package dev.spriteatlas.format.source.aseprite;

import dev.spriteatlas.graphics.image.ZlibInput;
import dev.spriteatlas.support.diagnostics.FormatException;
import java.nio.ByteBuffer;
import java.util.List;

/** Rows of pixels or tile numbers, left as they are in the file until they are drawn. */
record Grid(int width, int height, int cellBytes, boolean compressed, ByteBuffer data) {

    interface RowConsumer {
        void accept(byte[] row, int y) throws FormatException;
    }

    long cells() {
        return (long) width * height;
    }

    /** Reads every row, also those off the canvas, since only the end of the stream shows that it is intact. */
    void forEachRow(RowConsumer consumer) throws FormatException {
        byte[] row = new byte[width * cellBytes];
        if (!compressed) {
            for (int y = 0; y < height; y++) {
                data.get(y * row.length, row);
                consumer.accept(row, y);
            }
            return;
        }
        try (ZlibInput in = new ZlibInput(List.of(data))) {
            for (int y = 0; y < height; y++) {
                in.read(row, row.length);
                consumer.accept(row, y);
            }
            in.finish();
        }
    }
}
