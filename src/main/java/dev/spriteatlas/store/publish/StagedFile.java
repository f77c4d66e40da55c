package dev.spriteatlas.store.publish;

import dev.spriteatlas.store.input.Fingerprint;
import dev.spriteatlas.support.hash.Digest;
import java.io.IOException;
import java.nio.file.Path;

/** A complete file, and its hash. */
public record StagedFile(Path path, Digest digest) {
    /** For one that was written without {@link Staging#write}. */
    public static StagedFile of(Path path) throws IOException {
        return new StagedFile(path, Fingerprint.of(path).digest());
    }
}
