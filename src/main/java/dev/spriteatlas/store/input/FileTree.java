package dev.spriteatlas.store.input;

import java.io.IOException;
import java.nio.file.FileSystemException;
import java.nio.file.Path;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Set;
import java.util.TreeMap;
import java.util.TreeSet;
import java.util.function.Predicate;

/** The files below some folders at one moment, known well enough to tell which have been saved since. */
public record FileTree(Map<Path, Stamp> files) {
    public static final FileTree EMPTY = new FileTree(Map.of());

    /** A root may be a single file. Whatever is missing or vanishes meanwhile is left out. */
    public static FileTree of(List<Path> roots, Predicate<Path> wanted) throws IOException {
        Map<Path, Stamp> files = new TreeMap<>();
        FolderWalk.Visitor collector = new FolderWalk.Visitor() {
            @Override
            public boolean enters(String path, Path folder, Path real) {
                return true;
            }

            @Override
            public void file(String path, Path file, Stamp stamp) {
                if (wanted.test(file)) {
                    files.put(file, stamp);
                }
            }

            @Override
            public void failed(String path, Path file, String reason) {}
        };
        for (Path root : roots) {
            try {
                FileStatus status = FileStatus.of(root);
                if (status.isRegular()) {
                    collector.file("", root, status.stamp());
                } else {
                    FolderWalk.walk(root, collector);
                }
            } catch (FileSystemException missing) {
                // It has no files yet.
            }
        }
        return new FileTree(files);
    }

    public Set<Path> paths() {
        return files.keySet();
    }

    /** New files too. */
    public Set<Path> savedSince(FileTree earlier) {
        Set<Path> saved = new TreeSet<>(paths());
        saved.removeIf(file -> Objects.equals(files.get(file), earlier.files.get(file)));
        return saved;
    }

    public Set<Path> removedSince(FileTree earlier) {
        Set<Path> removed = new TreeSet<>(earlier.paths());
        removed.removeAll(paths());
        return removed;
    }
}
