package dev.spriteatlas.store.publish;

import dev.spriteatlas.support.hash.Digest;
import java.io.IOException;
import java.nio.file.Path;
import java.util.Set;

/** What a job's published files say about themselves. A fresh clone has those files, but no journal. */
public interface EarlierOutputs {
    Set<Path> files();

    /** Files that look like the job's, but may be another build's. They stay, with a warning. */
    default Set<Path> strays() {
        return Set.of();
    }

    /** Whether one of the files is known to be unedited, given the hash of its present content. */
    default boolean isUnedited(Path file, Digest content) throws IOException {
        return false;
    }
}
