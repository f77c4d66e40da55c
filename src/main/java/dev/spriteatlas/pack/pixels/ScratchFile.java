package dev.spriteatlas.pack.pixels;

import dev.spriteatlas.graphics.image.Image;
import dev.spriteatlas.support.diagnostics.FileErrors;
import java.io.EOFException;
import java.io.IOException;
import java.nio.ByteBuffer;
import java.nio.ByteOrder;
import java.nio.channels.FileChannel;
import java.nio.file.Path;
import java.nio.file.StandardOpenOption;
import java.util.concurrent.atomic.AtomicLong;
import org.jspecify.annotations.Nullable;

/** Raw images on disk, until it is closed. Threads may share it. */
final class ScratchFile implements AutoCloseable {
    private static final int PIXELS_AT_ONCE = 1 << 15;

    private final Path path;
    private final AtomicLong end = new AtomicLong();
    private @Nullable FileChannel channel;

    ScratchFile(Path path) {
        this.path = path;
    }

    private synchronized FileChannel channel() throws IOException {
        if (channel == null) {
            channel = FileChannel.open(
                    path,
                    StandardOpenOption.CREATE_NEW,
                    StandardOpenOption.READ,
                    StandardOpenOption.WRITE,
                    StandardOpenOption.DELETE_ON_CLOSE);
        }
        return channel;
    }

    Pixels append(Image image) throws IOException {
        long start = end.getAndAdd(Image.bytes(image.width(), image.height()));
        int[] pixels = image.pixels();
        ByteBuffer buffer = bufferFor(pixels);
        try {
            for (int done = 0; done < pixels.length; done += PIXELS_AT_ONCE) {
                int count = Math.min(PIXELS_AT_ONCE, pixels.length - done);
                buffer.clear().limit(Integer.BYTES * count).asIntBuffer().put(pixels, done, count);
                while (buffer.hasRemaining()) {
                    channel().write(buffer, start + (long) Integer.BYTES * done + buffer.position());
                }
            }
        } catch (IOException e) {
            throw FileErrors.naming(path, e);
        }
        return new Stored(start, image.width(), image.height());
    }

    private Image read(long start, int width, int rows) throws IOException {
        Image image = new Image(width, rows);
        int[] pixels = image.pixels();
        ByteBuffer buffer = bufferFor(pixels);
        for (int done = 0; done < pixels.length; done += PIXELS_AT_ONCE) {
            int count = Math.min(PIXELS_AT_ONCE, pixels.length - done);
            buffer.clear().limit(Integer.BYTES * count);
            while (buffer.hasRemaining()) {
                if (channel().read(buffer, start + (long) Integer.BYTES * done + buffer.position()) < 0) {
                    throw new EOFException(path + " is truncated");
                }
            }
            buffer.flip().asIntBuffer().get(pixels, done, count);
        }
        return image;
    }

    private static ByteBuffer bufferFor(int[] pixels) {
        return ByteBuffer.allocate(Integer.BYTES * Math.min(PIXELS_AT_ONCE, pixels.length))
                .order(ByteOrder.nativeOrder());
    }

    private final class Stored implements Pixels {
        private final long start;
        private final int width;
        private final int height;

        Stored(long start, int width, int height) {
            this.start = start;
            this.width = width;
            this.height = height;
        }

        @Override
        public Image load() throws IOException {
            return read(start, width, height);
        }

        @Override
        public void pasteInto(Image target, int x, int y) throws IOException {
            int firstRow = Math.max(0, -y);
            int rows = Math.min(height, target.height() - y) - firstRow;
            if (rows > 0) {
                target.paste(read(start + Image.bytes(width, firstRow), width, rows), x, y + firstRow);
            }
        }
    }

    @Override
    public synchronized void close() throws IOException {
        if (channel != null) {
            channel.close();
        }
    }
}
