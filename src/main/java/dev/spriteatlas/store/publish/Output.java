package dev.spriteatlas.store.publish;

import dev.spriteatlas.support.hash.Digest;
import java.nio.file.Path;

/**
 * A file to publish, and where its content waits.
 *
 * @param source the file or folder that it is made from, as messages name it; empty until that is said
 */
public record Output(Path target, StagedFile content, String source) {
    public Output(Path target, StagedFile content) {
        this(target, content, "");
    }

    /** This output with a source, unless it has one already. */
    public Output from(String newSource) {
        return source.isEmpty() ? new Output(target, content, newSource) : this;
    }
    /** An earlier output that is right as it is. */
    public static Output kept(Path target, Digest digest) {
        return new Output(target, new StagedFile(target, digest));
    }

    public boolean isKept() {
        return content.path().equals(target);
    }
}
