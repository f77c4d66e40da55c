package dev.spriteatlas.support.files;

import java.io.IOException;
import java.nio.file.FileVisitOption;
import java.nio.file.FileVisitResult;
import java.nio.file.Files;
import java.nio.file.Path;
import java.nio.file.SimpleFileVisitor;
import java.nio.file.attribute.BasicFileAttributes;
import java.nio.file.attribute.FileTime;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Set;
import java.util.TreeMap;
import java.util.TreeSet;
import java.util.function.Predicate;
import org.jspecify.annotations.Nullable;

/** The files below some folders at one moment, known well enough to tell which have been saved since. */
public record FileTree(Map<Path, FileTree.Version> files) {
    public static final FileTree EMPTY = new FileTree(Map.of());

    /** The key tells apart two files that were renamed over one another. Windows has none. */
    public record Version(
            long size, FileTime modified, @Nullable Object key) {
        public static Version of(BasicFileAttributes attributes) {
            return new Version(attributes.size(), attributes.lastModifiedTime(), attributes.fileKey());
        }
    }

    /** Follows links. Leaves out hidden files, editors' drafts, and whatever is missing or vanishes meanwhile. */
    public static FileTree of(List<Path> roots, Predicate<Path> wanted) throws IOException {
        Map<Path, Version> files = new TreeMap<>();
        for (Path root : roots) {
            Files.walkFileTree(
                    root, Set.of(FileVisitOption.FOLLOW_LINKS), Integer.MAX_VALUE, new SimpleFileVisitor<>() {
                        @Override
                        public FileVisitResult preVisitDirectory(Path folder, BasicFileAttributes attributes) {
                            return isClutter(folder) ? FileVisitResult.SKIP_SUBTREE : FileVisitResult.CONTINUE;
                        }

                        @Override
                        public FileVisitResult visitFile(Path file, BasicFileAttributes attributes) {
                            if (attributes.isRegularFile() && !isClutter(file) && wanted.test(file)) {
                                files.put(file, Version.of(attributes));
                            }
                            return FileVisitResult.CONTINUE;
                        }

                        @Override
                        public FileVisitResult visitFileFailed(Path file, IOException failure) {
                            return FileVisitResult.CONTINUE;
                        }

                        private boolean isClutter(Path path) {
                            return !path.equals(root) && PathFilter.isClutter(PathNames.fileName(path));
                        }
                    });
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
