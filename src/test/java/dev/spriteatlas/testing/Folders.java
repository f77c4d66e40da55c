package dev.spriteatlas.testing;

import dev.spriteatlas.support.files.PathNames;
import dev.spriteatlas.support.hash.Digest;
import dev.spriteatlas.support.names.Names;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Comparator;
import java.util.List;
import java.util.Map;
import java.util.TreeMap;
import java.util.stream.Stream;

/** Whole folders in tests. */
public final class Folders {
    private Folders() {}

    public static Path write(Path file, byte[] content) throws IOException {
        Files.createDirectories(file.getParent());
        return Files.write(file, content);
    }

    /** The hash of each file, by its path below the folder. */
    public static Map<String, String> hashes(Path folder) throws IOException {
        Map<String, String> hashes = new TreeMap<>();
        for (Path file : files(folder)) {
            hashes.put(
                    Names.normalize(PathNames.relative(folder, file)),
                    Digest.of(Files.readAllBytes(file)).toString());
        }
        return hashes;
    }

    public static List<Path> files(Path folder) throws IOException {
        if (!Files.exists(folder)) {
            return List.of();
        }
        try (Stream<Path> files = Files.walk(folder)) {
            return files.filter(Files::isRegularFile).sorted().toList();
        }
    }

    /** Leaves out build folders. */
    public static Path copy(Path from, Path to) throws IOException {
        for (Path file : files(from)) {
            String path = PathNames.relative(from, file);
            if (!("/" + path).contains("/target/")) {
                write(PathNames.resolve(to, path), Files.readAllBytes(file));
            }
        }
        return to;
    }

    public static void delete(Path folder) throws IOException {
        if (Files.exists(folder)) {
            try (Stream<Path> files = Files.walk(folder)) {
                for (Path file : files.sorted(Comparator.reverseOrder()).toList()) {
                    Files.delete(file);
                }
            }
        }
    }
}
