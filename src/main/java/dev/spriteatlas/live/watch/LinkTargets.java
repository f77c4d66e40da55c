package dev.spriteatlas.live.watch;

import dev.spriteatlas.support.files.PathFilter;
import dev.spriteatlas.support.files.PathNames;
import java.io.IOException;
import java.nio.file.FileVisitResult;
import java.nio.file.Files;
import java.nio.file.Path;
import java.nio.file.SimpleFileVisitor;
import java.nio.file.attribute.BasicFileAttributes;
import java.util.ArrayDeque;
import java.util.Deque;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Set;

/**
 * What the links below a folder lead to, as real paths. A save there raises no event in the folder itself.
 *
 * @param folders with the folder itself
 * @param folderLinks the links themselves that lead to folders, or to nothing yet
 */
record LinkTargets(Set<Path> folders, Set<Path> files, Set<Path> folderLinks) {
    /** Broken and looping links are passed over, since the job's own scan names them. */
    static LinkTargets below(Path root) throws IOException {
        LinkTargets targets = new LinkTargets(new LinkedHashSet<>(), new LinkedHashSet<>(), new LinkedHashSet<>());
        if (Files.isRegularFile(root)) {
            targets.files.add(root.toRealPath());
            return targets;
        }
        Deque<Path> toWalk = new ArrayDeque<>(List.of(root.toRealPath()));
        while (!toWalk.isEmpty()) {
            Path folder = toWalk.remove();
            if (!targets.covers(folder)) {
                targets.folders.removeIf(known -> known.startsWith(folder));
                targets.folders.add(folder);
                Files.walkFileTree(folder, new LinkFinder(folder, toWalk, targets));
            }
        }
        targets.files.removeIf(targets::covers);
        return targets;
    }

    private boolean covers(Path path) {
        return folders.stream().anyMatch(path::startsWith);
    }

    private static final class LinkFinder extends SimpleFileVisitor<Path> {
        private final Path start;
        private final Deque<Path> folders;
        private final LinkTargets found;

        LinkFinder(Path start, Deque<Path> folders, LinkTargets found) {
            this.start = start;
            this.folders = folders;
            this.found = found;
        }

        @Override
        public FileVisitResult preVisitDirectory(Path folder, BasicFileAttributes attributes) {
            boolean skipped = !folder.equals(start) && PathFilter.isClutter(PathNames.fileName(folder));
            return skipped ? FileVisitResult.SKIP_SUBTREE : FileVisitResult.CONTINUE;
        }

        @Override
        public FileVisitResult visitFile(Path file, BasicFileAttributes attributes) throws IOException {
            if (attributes.isSymbolicLink() && Files.isRegularFile(file)) {
                found.files.add(file.toRealPath());
            } else if (attributes.isSymbolicLink()) {
                found.folderLinks.add(file);
                if (Files.isDirectory(file) && !start.startsWith(file.toRealPath())) {
                    folders.add(file.toRealPath());
                }
            }
            return FileVisitResult.CONTINUE;
        }

        @Override
        public FileVisitResult visitFileFailed(Path file, IOException failure) {
            return FileVisitResult.CONTINUE;
        }
    }
}
