package dev.spriteatlas.store.publish;

import java.nio.file.FileSystemException;
import java.nio.file.Path;

/** An earlier output that the build meant to keep was changed or removed meanwhile. */
public final class OutputAlteredException extends FileSystemException {
    private static final long serialVersionUID = 1;

    public OutputAlteredException(Path file) {
        super(file.toString(), null, "something else keeps changing it during the build");
    }
}
