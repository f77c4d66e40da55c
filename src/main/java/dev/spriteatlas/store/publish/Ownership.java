package dev.spriteatlas.store.publish;

import dev.spriteatlas.support.diagnostics.Findings;
import java.io.IOException;
import java.nio.file.Path;
import java.util.Collection;

/** What one job must know of the other jobs' files. */
public interface Ownership {
    /** Finds the outputs that another job or a resource would overwrite, or that lie among sources. */
    Findings check(Collection<Path> outputs) throws IOException;

    /** Whether another job needs a file that this one is done with. */
    boolean isOwnedByAnother(Path file) throws IOException;

    /** Whether a file in the build directory that is not in this job's journal is surely no other job's. */
    boolean mayReplace(Path file) throws IOException;
}
