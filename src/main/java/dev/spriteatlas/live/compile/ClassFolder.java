package dev.spriteatlas.live.compile;

import dev.spriteatlas.store.input.FileStatus;
import dev.spriteatlas.store.input.FileTree;
import dev.spriteatlas.store.input.Stamp;
import dev.spriteatlas.support.files.PathNames;
import dev.spriteatlas.support.files.Renames;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.NoSuchFileException;
import java.nio.file.Path;
import java.nio.file.attribute.FileTime;
import java.util.Collections;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.TreeMap;

/** The classes in an output folder, which other compilers may write into as well. */
public final class ClassFolder {
    private static final String EXTENSION = ".class";

    private final Path root;
    private final Map<Path, Stamp> versions = new HashMap<>();
    private final Map<String, ClassFile> classes = new TreeMap<>();

    public ClassFolder(Path root) {
        this.root = root;
    }

    public Path root() {
        return root;
    }

    /** By name, as of the last {@link #refresh}. */
    public Map<String, ClassFile> classes() {
        return Collections.unmodifiableMap(classes);
    }

    /** Returns whether something else has changed the folder since the last call. */
    public boolean refresh() throws IOException {
        FileTree known = versions();
        FileTree now = FileTree.of(List.of(root), file -> file.toString().endsWith(EXTENSION));
        now.removedSince(known).forEach(file -> classes.remove(nameOf(file)));
        for (Path file : now.savedSince(known)) {
            String name = nameOf(file);
            classes.remove(name);
            read(file).filter(read -> read.name().equals(name)).ifPresent(read -> classes.put(name, read));
        }
        versions.clear();
        versions.putAll(now.files());
        return !now.equals(known);
    }

    FileTree versions() {
        return new FileTree(Map.copyOf(versions));
    }

    private static Optional<ClassFile> read(Path file) throws IOException {
        try {
            return ClassFile.parse(Files.readAllBytes(file));
        } catch (NoSuchFileException deletedMeanwhile) {
            return Optional.empty();
        }
    }

    private String nameOf(Path file) {
        String path = PathNames.relative(root, file);
        return path.substring(0, path.length() - EXTENSION.length());
    }

    Path fileOf(String name) {
        return PathNames.resolve(root, name + EXTENSION);
    }

    void write(ClassFile compiled, FileTime modified) throws IOException {
        Path file = fileOf(compiled.name());
        Renames.write(file, compiled.bytes());
        Files.setLastModifiedTime(file, modified);
        versions.put(file, FileStatus.of(file).stamp());
        classes.put(compiled.name(), compiled);
    }

    void delete(String name) throws IOException {
        Files.deleteIfExists(fileOf(name));
        versions.remove(fileOf(name));
        classes.remove(name);
    }
}
