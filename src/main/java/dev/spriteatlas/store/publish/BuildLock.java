package dev.spriteatlas.store.publish;

import dev.spriteatlas.support.diagnostics.BuildLog;
import dev.spriteatlas.support.diagnostics.FileErrors;
import java.io.IOException;
import java.nio.channels.FileChannel;
import java.nio.channels.OverlappingFileLockException;
import java.nio.file.Files;
import java.nio.file.NoSuchFileException;
import java.nio.file.Path;
import java.nio.file.StandardOpenOption;
import java.nio.file.attribute.BasicFileAttributes;
import java.util.Objects;
import org.jspecify.annotations.Nullable;

/** Keeps other builds, in this JVM or another, out of one job's state. The system frees it if the JVM dies. */
public final class BuildLock implements AutoCloseable {
    private static final long POLL_MILLIS = 20;
    private static final int POLLS_BEFORE_TELLING = 100;

    private final Path file;
    private final FileChannel channel;

    /** Interned, so that copies of the plugin in other class loaders use the same one. */
    private final Object monitor;

    private @Nullable Object identity;

    private BuildLock(Path file) throws IOException {
        this.file = file;
        this.channel = FileChannel.open(file, StandardOpenOption.CREATE, StandardOpenOption.WRITE);
        this.monitor = file.toString().intern();
    }

    public static BuildLock acquire(Path folder, BuildLog log) throws IOException {
        BuildLock lock = new BuildLock(Files.createDirectories(folder).resolve("lock"));
        try {
            lock.identity = lock.identityOnDisk();
            for (int polls = 0; !lock.tryLock(); polls++) {
                if (polls == POLLS_BEFORE_TELLING) {
                    log.info("Waiting for another build that holds " + folder);
                }
                FileErrors.pause(POLL_MILLIS);
            }
            return lock;
        } catch (IOException e) {
            lock.close();
            throw e;
        }
    }

    private boolean tryLock() throws IOException {
        synchronized (monitor) {
            try {
                return channel.tryLock() != null;
            } catch (OverlappingFileLockException heldInThisJvm) {
                return false;
            }
        }
    }

    /** {@code mvn clean} deletes the file, after which another build can lock a new one of the same name. */
    public void checkStillHeld() throws IOException {
        if (!Objects.equals(identity, identityOnDisk())) {
            throw new NoSuchFileException(file.toString());
        }
    }

    private @Nullable Object identityOnDisk() throws IOException {
        return Files.readAttributes(file, BasicFileAttributes.class).fileKey();
    }

    /** On POSIX, closing any handle drops all of the process's locks on the file, so no one may take one meanwhile. */
    @Override
    public void close() throws IOException {
        synchronized (monitor) {
            channel.close();
        }
    }
}
