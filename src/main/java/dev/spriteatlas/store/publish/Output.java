package dev.spriteatlas.store.publish;

import dev.spriteatlas.support.hash.Digest;
import java.nio.file.Path;

/** A file to publish, and where its content waits. */
public record Output(Path target, StagedFile content) {
    /** An earlier output that is right as it is. */
    public static Output kept(Path target, Digest digest) {
        return new Output(target, new StagedFile(target, digest));
    }

    public boolean isKept() {
        return content.path().equals(target);
    }
}
