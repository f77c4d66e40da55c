package dev.spriteatlas.testing;

import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;

import dev.spriteatlas.graphics.image.Image;
import dev.spriteatlas.support.files.PathNames;
import dev.spriteatlas.support.hash.Digest;
import dev.spriteatlas.support.names.Names;
import java.io.File;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Collections;
import java.util.List;
import java.util.Map;
import java.util.TreeMap;
import java.util.zip.ZipEntry;
import java.util.zip.ZipFile;

/** What the scripts of the invoker fixtures do again and again. */
public final class Fixture {
    private final Path base;

    public Fixture(File base) {
        this.base = base.toPath();
    }

    /** Copies a fixture for a test that runs Maven itself. */
    public static Fixture copyOf(String name, Path folder) throws IOException {
        for (String part : List.of("parent", name)) {
            Folders.copy(Path.of(part.contains("/") ? part : "src/it/" + part), folder.resolve(Names.lastPart(part)));
        }
        for (Path file : Folders.files(folder)) {
            if (file.endsWith("pom.xml")) {
                Files.writeString(
                        file,
                        Files.readString(file).replace("@project.version@", System.getProperty("it.pluginVersion")));
            }
        }
        return new Fixture(folder.resolve(Names.lastPart(name)).toFile());
    }

    public Path base() {
        return base;
    }

    public Path path(String relative) {
        return PathNames.resolve(base, relative);
    }

    public Path write(String file, Image image) throws IOException {
        return write(file, Art.png(image));
    }

    public Path write(String file, byte[] content) throws IOException {
        return Folders.write(path(file), content);
    }

    public String text(String file) throws IOException {
        return new String(Files.readAllBytes(path(file)), UTF_8).replace("\r\n", "\n");
    }

    public void replace(String file, String old, String replacement) throws IOException {
        assertThat(text(file)).contains(old);
        write(file, text(file).replace(old, replacement).getBytes(UTF_8));
    }

    public String log() throws IOException {
        return text("build.log");
    }

    public List<String> files(String folder) throws IOException {
        return List.copyOf(Folders.hashes(path(folder)).keySet());
    }

    public Baked atlas(String folder, String name) {
        return new Baked(path(folder), name);
    }

    /** Without folders and META-INF. */
    public Map<String, String> jar(String file) throws IOException {
        Map<String, String> hashes = new TreeMap<>();
        try (ZipFile jar = new ZipFile(path(file).toFile())) {
            for (ZipEntry entry : Collections.list(jar.entries())) {
                if (!entry.isDirectory() && !entry.getName().startsWith("META-INF/")) {
                    hashes.put(
                            entry.getName(),
                            Digest.of(jar.getInputStream(entry).readAllBytes()).toString());
                }
            }
        }
        return hashes;
    }
}
