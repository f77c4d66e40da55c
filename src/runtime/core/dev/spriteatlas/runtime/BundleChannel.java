package dev.spriteatlas.runtime;

import static java.nio.charset.StandardCharsets.US_ASCII;

import java.io.Closeable;
import java.io.EOFException;
import java.io.File;
import java.io.FileNotFoundException;
import java.io.IOException;
import java.io.InterruptedIOException;
import java.io.RandomAccessFile;
import java.nio.Buffer;
import java.nio.ByteBuffer;
import java.nio.channels.AsynchronousFileChannel;
import java.nio.channels.ClosedChannelException;
import java.nio.channels.FileChannel;
import java.nio.file.FileSystems;
import java.nio.file.Path;
import java.util.Optional;
import java.util.concurrent.ExecutionException;

/**
 * The open file of a bundle, which threads share.
 *
 * <p>Reads go through a {@link FileChannel}. Interrupting a thread that reads from such a channel closes the channel
 * for every thread. Opening the path again would not do, since a build may have replaced the file by then. So a second
 * handle, the <em>spare</em>, is opened at the start. The spare is slower, but no interrupt can close it.
 */
final class BundleChannel implements Closeable {
    private static final int ATTEMPTS_TO_OPEN = 100;

    private final FileChannel fast;
    private final Optional<Spare> spare;
    private final long size;
    private volatile boolean closed;

    private BundleChannel(Path path) throws IOException {
        fast = FileChannel.open(path);
        try {
            size = fast.size();
            spare = openSpare(path);
        } catch (IOException e) {
            fast.close();
            throw e;
        }
    }

    /**
     * Opens both handles. Starts over if the file is replaced meanwhile, since the two handles could then be on
     * different files.
     */
    static BundleChannel open(Path path) throws IOException {
        for (int attempt = 0; attempt < ATTEMPTS_TO_OPEN; attempt++) {
            Object version = JdkOrigin.versionOf(path);
            BundleChannel opened = new BundleChannel(path);
            if (version.equals(JdkOrigin.versionOf(path))) {
                return opened;
            }
            opened.close();
        }
        throw new IOException("it is still being written");
    }

    private static Optional<Spare> openSpare(Path path) throws IOException {
        if (suitsJavaIo(path)) {
            return Optional.of(new PlainSpare(path.toAbsolutePath().toFile()));
        }
        try {
            return Optional.of(new AsynchronousSpare(path));
        } catch (UnsupportedOperationException inAZipFile) {
            return Optional.empty();
        }
    }

    /**
     * Whether {@link PlainSpare} is safe for this path. Windows cannot replace a file that java.io holds open. And in
     * some locales, java.io garbles a name that is not ASCII into the name of another file.
     */
    private static boolean suitsJavaIo(Path path) {
        String text = path.toAbsolutePath().toString();
        return File.separatorChar == '/'
                && path.getFileSystem() == FileSystems.getDefault()
                && US_ASCII.newEncoder().canEncode(text)
                && text.indexOf('?') < 0;
    }

    long size() {
        return size;
    }

    boolean isOpen() {
        return !closed;
    }

    /** Fills the buffer with the bytes that start {@code offset} bytes into the file. */
    void fill(long offset, ByteBuffer buffer) throws IOException {
        long at = offset;
        while (buffer.hasRemaining()) {
            int count = read(at, buffer);
            if (count < 0) {
                throw new EOFException("it is truncated");
            }
            at += count;
        }
    }

    private int read(long at, ByteBuffer buffer) throws IOException {
        int position = buffer.position();
        try {
            return fast.read(buffer, at);
        } catch (ClosedChannelException e) {
            if (Thread.currentThread().isInterrupted()) {
                throw new InterruptedIOException("the thread was interrupted");
            }
            if (closed || !spare.isPresent()) {
                throw e;
            }
            // As a Buffer, since Android has no such method in ByteBuffer.
            ((Buffer) buffer).position(position);
            return readSpare(at, buffer);
        }
    }

    /**
     * Reads into a new array and then copies. An asynchronous read goes on after its thread is interrupted, and must
     * not write into the caller's buffer then.
     */
    private int readSpare(long at, ByteBuffer buffer) throws IOException {
        byte[] own = new byte[Math.min(buffer.remaining(), 1 << 20)];
        int count = spare.get().read(at, own);
        buffer.put(own, 0, Math.max(0, count));
        return count;
    }

    @Override
    public void close() throws IOException {
        closed = true;
        try (fast) {
            if (spare.isPresent()) {
                spare.get().close();
            }
        }
    }

    private interface Spare extends Closeable {
        /** Returns the number of bytes read, or -1 at the end of the file. */
        int read(long at, byte[] into) throws IOException;
    }

    /**
     * Exists only for speed: this spare opens at once, while an {@link AsynchronousSpare} first sets up a thread pool,
     * which takes milliseconds in a JVM that has just started.
     */
    private static final class PlainSpare implements Spare {
        private final RandomAccessFile file;

        PlainSpare(File location) throws FileNotFoundException {
            file = new RandomAccessFile(location, "r");
        }

        @Override
        public synchronized int read(long at, byte[] into) throws IOException {
            file.seek(at);
            return file.read(into);
        }

        @Override
        public synchronized void close() throws IOException {
            file.close();
        }
    }

    private static final class AsynchronousSpare implements Spare {
        private final AsynchronousFileChannel channel;

        AsynchronousSpare(Path path) throws IOException {
            channel = AsynchronousFileChannel.open(path);
        }

        @Override
        public int read(long at, byte[] into) throws IOException {
            try {
                return channel.read(ByteBuffer.wrap(into), at).get();
            } catch (InterruptedException e) {
                Thread.currentThread().interrupt();
                throw new InterruptedIOException("the thread was interrupted");
            } catch (ExecutionException e) {
                throw new IOException(e.getMessage(), e);
            }
        }

        @Override
        public void close() throws IOException {
            channel.close();
        }
    }
}
