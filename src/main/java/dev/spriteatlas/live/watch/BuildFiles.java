package dev.spriteatlas.live.watch;

import dev.spriteatlas.store.input.FileTree;
import dev.spriteatlas.support.diagnostics.BuildLog;
import dev.spriteatlas.support.hash.Digest;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.HashMap;
import java.util.List;
import java.util.Map;

/** The files that the jobs were configured from. An edit cannot be applied to a running build, so it is announced. */
public final class BuildFiles {
    private final List<Path> files;
    private final BuildLog log;
    private final Map<Path, Digest> atStart = new HashMap<>();
    private FileTree lastSeen;

    public BuildFiles(List<Path> files, BuildLog log) throws IOException {
        this.files = files;
        this.log = log;
        this.lastSeen = FileTree.of(files, file -> true);
        for (Path file : lastSeen.paths()) {
            atStart.put(file, Digest.of(Files.readAllBytes(file)));
        }
    }

    public void announceEdits() throws IOException {
        FileTree now = FileTree.of(files, file -> true);
        for (Path saved : now.savedSince(lastSeen)) {
            if (isEdited(saved)) {
                log.warn(saved + " has changed. That takes effect when you stop this command and start it again.");
            }
        }
        lastSeen = now;
    }

    /** Not while an editor has emptied it, or moved it away, to save it. */
    private boolean isEdited(Path file) {
        try {
            byte[] content = Files.readAllBytes(file);
            return content.length > 0 && !Digest.of(content).equals(atStart.get(file));
        } catch (IOException e) {
            return false;
        }
    }
}
