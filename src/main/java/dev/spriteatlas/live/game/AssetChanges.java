package dev.spriteatlas.live.game;

import dev.spriteatlas.job.GameFiles;
import dev.spriteatlas.store.input.FileTree;
import java.io.IOException;
import java.nio.file.Path;
import java.util.HashMap;
import java.util.Set;

/** Tells which files of one job have been replaced, by this build or by another. */
public final class AssetChanges {
    /** With the files that have been deleted since, which the game may still hold. */
    private final FileTree known = new FileTree(new HashMap<>());

    /** Since the last call. A new file does not count, since no game holds an older one. */
    public Set<Path> takeReplaced(GameFiles baked) throws IOException {
        FileTree now = FileTree.of(baked.files(), file -> true);
        Set<Path> replaced = now.savedSince(known);
        replaced.retainAll(known.paths());
        known.files().putAll(now.files());
        return replaced;
    }
}
