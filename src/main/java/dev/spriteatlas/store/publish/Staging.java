package dev.spriteatlas.store.publish;

import static java.nio.charset.StandardCharsets.UTF_8;

import dev.spriteatlas.support.diagnostics.FileErrors;
import dev.spriteatlas.support.files.PathNames;
import dev.spriteatlas.support.files.Renames;
import dev.spriteatlas.support.hash.Digest;
import java.io.BufferedOutputStream;
import java.io.IOException;
import java.io.OutputStream;
import java.nio.file.DirectoryIteratorException;
import java.nio.file.DirectoryStream;
import java.nio.file.Files;
import java.nio.file.Path;
import java.security.DigestOutputStream;
import java.security.MessageDigest;
import java.util.concurrent.ThreadLocalRandom;
import java.util.concurrent.atomic.AtomicInteger;

/**
 * Where a build's files wait until all are complete. Their names are the build's own, so that not even two builds that
 * have lost their lock to {@code mvn clean} can rename each other's half-written files.
 */
public final class Staging implements AutoCloseable {
    private final Path folder;
    private final String buildId = Long.toHexString(ThreadLocalRandom.current().nextLong());
    private final AtomicInteger files = new AtomicInteger();

    /** Writes the content of a file. */
    public interface Content {
        void writeTo(OutputStream out) throws IOException;
    }

    /** Clears what a killed build has left. */
    public Staging(Path stateDirectory) throws IOException {
        this.folder = Files.createDirectories(stateDirectory.resolve("staging"));
        clear("");
    }

    /** A place for a file that the caller writes itself. */
    public Path newFile() {
        return folder.resolve(buildId + "-" + files.incrementAndGet() + ".staged");
    }

    public StagedFile write(Content content) throws IOException {
        Path file = newFile();
        MessageDigest hash = Digest.start();
        try (OutputStream out = new BufferedOutputStream(new DigestOutputStream(Files.newOutputStream(file), hash))) {
            content.writeTo(out);
        } catch (IOException e) {
            throw FileErrors.naming(file, e);
        }
        return new StagedFile(file, Digest.finish(hash));
    }

    public Output text(Path target, String text) throws IOException {
        return new Output(target, write(out -> out.write(text.getBytes(UTF_8))));
    }

    @Override
    public void close() throws IOException {
        if (Files.isDirectory(folder)) {
            clear(buildId);
        }
    }

    private void clear(String prefix) throws IOException {
        try (DirectoryStream<Path> staged = Files.newDirectoryStream(folder)) {
            for (Path file : staged) {
                if (PathNames.fileName(file).startsWith(prefix)) {
                    Renames.deleteIfPossible(file);
                }
            }
        } catch (DirectoryIteratorException e) {
            throw e.getCause();
        }
    }
}
