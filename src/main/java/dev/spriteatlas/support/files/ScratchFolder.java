package dev.spriteatlas.support.files;

import java.io.IOException;
import java.io.UncheckedIOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Comparator;
import java.util.stream.Stream;

/** A folder with a name of its own, so that two builds can have one each. Closing deletes it. */
public record ScratchFolder(Path path) implements AutoCloseable {
    public static ScratchFolder in(Path parent) throws IOException {
        return new ScratchFolder(Files.createTempDirectory(Files.createDirectories(parent), "scratch"));
    }

    @Override
    public void close() {
        try (Stream<Path> paths = Files.walk(path)) {
            paths.sorted(Comparator.reverseOrder()).forEach(Renames::deleteIfPossible);
        } catch (IOException | UncheckedIOException cleanedMeanwhile) {
            // What is left is in the build directory, and goes with the next clean.
        }
    }
}
