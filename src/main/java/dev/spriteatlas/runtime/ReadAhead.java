package dev.spriteatlas.runtime;

import java.io.IOException;
import java.nio.ByteBuffer;
import java.nio.channels.FileChannel;

/** Serves small assets from one window onto the file, which saves a system call for each of their neighbours. */
final class ReadAhead {
    private static final int WINDOW_BYTES = 1 << 16;

    private final FileChannel file;
    private final long fileBytes;
    private final byte[] window = new byte[WINDOW_BYTES];
    private long start;
    private long end;

    ReadAhead(FileChannel file) throws IOException {
        this.file = file;
        this.fileBytes = file.size();
    }

    void read(long offset, byte[] into) throws IOException {
        if (into.length > WINDOW_BYTES / 2 || !file.isOpen()) {
            BundleIndex.fill(file, offset, ByteBuffer.wrap(into));
        } else {
            readThroughWindow(offset, into);
        }
    }

    private synchronized void readThroughWindow(long offset, byte[] into) throws IOException {
        if (offset < start || offset + into.length > end) {
            int length = (int) Math.min(WINDOW_BYTES, fileBytes - offset);
            end = start;
            BundleIndex.fill(file, offset, ByteBuffer.wrap(window, 0, length));
            start = offset;
            end = offset + length;
        }
        System.arraycopy(window, (int) (offset - start), into, 0, into.length);
    }
}
