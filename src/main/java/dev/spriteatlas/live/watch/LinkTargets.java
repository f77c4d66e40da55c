package dev.spriteatlas.live.watch;

import dev.spriteatlas.store.input.FolderWalk;
import dev.spriteatlas.store.input.Stamp;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.LinkedHashSet;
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
        targets.folders.add(root.toRealPath());
        FolderWalk.walk(root, new LinkFinder(root.toRealPath(), targets));
        targets.files.removeIf(targets::covers);
        return targets;
    }

    private boolean covers(Path path) {
        return folders.stream().anyMatch(path::startsWith);
    }

    private record LinkFinder(Path realRoot, LinkTargets found) implements FolderWalk.Visitor {
        @Override
        public boolean enters(String path, Path folder, Path real) {
            if (!Files.isSymbolicLink(folder)) {
                return true;
            }
            found.folderLinks.add(folder);
            boolean isNew = !found.covers(real) && !realRoot.startsWith(real);
            if (isNew) {
                found.folders.removeIf(known -> known.startsWith(real));
                found.folders.add(real);
            }
            return isNew;
        }

        @Override
        public void file(String path, Path file, Stamp stamp) throws IOException {
            if (Files.isSymbolicLink(file)) {
                found.files.add(file.toRealPath());
            }
        }

        @Override
        public void failed(String path, Path file, String reason) {
            if (Files.isSymbolicLink(file)) {
                found.folderLinks.add(file);
            }
        }
    }
}
