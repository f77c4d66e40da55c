package dev.spriteatlas.format.java;

import static java.nio.charset.StandardCharsets.UTF_8;
import static java.util.Objects.requireNonNull;

import dev.spriteatlas.support.files.PathNames;
import dev.spriteatlas.support.process.ChildJvm;
import java.io.IOException;
import java.io.InputStream;
import java.io.UncheckedIOException;
import java.nio.file.FileSystem;
import java.nio.file.FileSystems;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.stream.Stream;

/** Text that is kept in the plugin's jar. */
final class JarResources {
    private JarResources() {}

    static String read(String name) throws IOException {
        try (InputStream in = requireNonNull(JarResources.class.getResourceAsStream(name), name)) {
            return new String(in.readAllBytes(), UTF_8);
        }
    }

    /** The paths are relative to the folder. */
    static List<String> filesBelow(String folder) {
        String name = JarResources.class.getPackageName().replace('.', '/') + "/" + folder;
        try {
            Path plugin = ChildJvm.pluginLocation();
            if (Files.isDirectory(plugin)) {
                return filesIn(plugin.resolve(name));
            }
            try (FileSystem jar = FileSystems.newFileSystem(plugin)) {
                return filesIn(jar.getPath("/", name));
            }
        } catch (IOException e) {
            throw new UncheckedIOException(e);
        }
    }

    private static List<String> filesIn(Path root) throws IOException {
        try (Stream<Path> all = Files.walk(root)) {
            return all.filter(Files::isRegularFile)
                    .map(file -> PathNames.relative(root, file))
                    .toList();
        }
    }
}
