package dev.spriteatlas.runtime;

import java.io.IOException;
import java.nio.ByteBuffer;

/**
 * Reads small assets through a buffer, the window, that holds one stretch of the bundle's file. The assets that follow
 * in the same stretch then need no system call.
 */
final class ReadAhead {
    private static final int SMALL_ASSET = 1 << 15;

    /**
     * How much to read ahead while a game reads assets in the order of the file. After a jump, only
     * {@link #SMALL_ASSET} bytes are read.
     */
    private static final int WINDOW_BYTES = 1 << 18;

    private final BundleChannel file;
    private final long fileBytes;
    private final byte[] window = new byte[WINDOW_BYTES];
    private long start;
    private long end;

    ReadAhead(BundleChannel file) {
        this.file = file;
        this.fileBytes = file.size();
    }

    void read(long offset, byte[] into) throws IOException {
        if (into.length > SMALL_ASSET || !file.isOpen()) {
            file.fill(offset, ByteBuffer.wrap(into));
        } else {
            readThroughWindow(offset, into);
        }
    }

    private synchronized void readThroughWindow(long offset, byte[] into) throws IOException {
        if (offset < start || offset + into.length > end) {
            boolean inOrder = offset >= start && offset < end + SMALL_ASSET;
            int length = (int) Math.min(inOrder ? WINDOW_BYTES : SMALL_ASSET, fileBytes - offset);
            end = start;
            file.fill(offset, ByteBuffer.wrap(window, 0, length));
            start = offset;
            end = offset + length;
        }
        System.arraycopy(window, (int) (offset - start), into, 0, into.length);
    }
}
