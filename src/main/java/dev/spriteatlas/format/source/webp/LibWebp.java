package dev.spriteatlas.format.source.webp;

import dev.spriteatlas.format.source.artwork.Decoding;
import dev.spriteatlas.graphics.geometry.Size;
import dev.spriteatlas.graphics.image.Image;
import dev.spriteatlas.support.diagnostics.FormatException;
import dev.spriteatlas.support.process.ChildJvm;
import dev.spriteatlas.support.process.Libraries;
import dev.spriteatlas.support.process.Natives;
import java.io.DataInputStream;
import java.io.DataOutputStream;
import java.io.IOException;
import java.nio.ByteBuffer;
import java.nio.file.Path;
import org.jspecify.annotations.Nullable;

/**
 * Has libwebp decode pictures, in one child JVM that starts with the first picture. Threads may share it.
 *
 * <p>A request is the length of a WebP file and its bytes. An answer starts with a zero byte, which tells it from any text that
 * the JVM prints. Then come the number of pixels, or 0 for a damaged file, and the pixels as {@link Image} holds them.
 */
public final class LibWebp implements Decoding.Webp, AutoCloseable {
    private static final int PIXELS_AT_ONCE = 1 << 14;

    private final Libraries libraries;
    private final Path workDirectory;
    private @Nullable Session session;

    private record Session(ChildJvm jvm, Process process, DataOutputStream requests, DataInputStream answers) {}

    /** The natives are unpacked below the work directory. */
    public LibWebp(Libraries libraries, Path workDirectory) {
        this.libraries = libraries;
        this.workDirectory = workDirectory;
    }

    @Override
    public synchronized Image decode(byte[] file, Size size) throws FormatException {
        // First, so that a lack of memory leaves no answer half read.
        Image image = new Image(size.width(), size.height());
        try {
            Session child = session == null ? start() : session;
            session = child;
            if (!ask(child, file, image.pixels())) {
                throw new FormatException("the WebP data is truncated or damaged");
            }
            return image;
        } catch (IOException e) {
            close();
            throw new Libraries.Unavailable(e);
        }
    }

    private Session start() throws IOException {
        ChildJvm jvm = Natives.webp("the WebP decoder", libraries, workDirectory);
        Process process = jvm.start(LibWebp.class.getPackageName() + ".LibWebpMain");
        return new Session(
                jvm,
                process,
                new DataOutputStream(process.getOutputStream()),
                new DataInputStream(process.getInputStream()));
    }

    private static boolean ask(Session child, byte[] file, int[] pixels) throws IOException {
        try {
            child.requests().writeInt(file.length);
            child.requests().write(file);
            child.requests().flush();
            byte next = -1;
            while (next != 0) {
                next = child.answers().readByte();
            }
            int count = child.answers().readInt();
            if (count != pixels.length) {
                child.answers().skipNBytes((long) count * Integer.BYTES);
                return false;
            }
            byte[] piece = new byte[Math.min(count, PIXELS_AT_ONCE) * Integer.BYTES];
            for (int at = 0; at < count; at += PIXELS_AT_ONCE) {
                int length = Math.min(PIXELS_AT_ONCE, count - at);
                child.answers().readFully(piece, 0, length * Integer.BYTES);
                ByteBuffer.wrap(piece).asIntBuffer().get(pixels, at, length);
            }
            return true;
        } catch (IOException ended) {
            throw child.jvm().failureOf(child.process());
        }
    }

    @Override
    public synchronized void close() {
        if (session != null) {
            // On Windows the natives cannot be deleted until it has ended.
            session.process().destroyForcibly().onExit().join();
            session = null;
        }
    }
}
