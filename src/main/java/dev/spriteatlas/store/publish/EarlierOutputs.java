package dev.spriteatlas.store.publish;

import dev.spriteatlas.support.hash.Digest;
import java.io.IOException;
import java.nio.file.Path;
import java.util.Map;
import java.util.Set;

/** What a job's published files say about themselves. A fresh clone has those files, but no journal. */
public interface EarlierOutputs {
    /** Each file, with the hash of what was written to it. The set is empty where that hash is not recorded. */
    Map<Path, Set<Digest>> files();

    /** Files that look like the job's, but may be another build's. They stay, with a warning. */
    default Set<Path> strays() {
        return Set.of();
    }

    /** Whether one of the files is unedited by its own word, as a manifest is whose last line is its hash. */
    default boolean vouchesForItself(Path file) throws IOException {
        return false;
    }

    /** Files in the same folder that another job has listed as its own, although this job may have written them once. */
    default Set<Path> ofOthers() {
        return Set.of();
    }
}
