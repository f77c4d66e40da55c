package dev.spriteatlas.workspace;

import dev.spriteatlas.support.diagnostics.BadInputException;
import dev.spriteatlas.support.diagnostics.Outcome;
import java.io.IOException;
import java.nio.file.Path;
import java.util.List;

/**
 * An atlas or bundle that can be brought up to date.
 *
 * @param name as messages give it
 * @param folders those whose files it is made from, and single files
 */
public record Job(String name, List<Path> folders, Job.Build build) {
    /** The work itself. */
    public interface Build {
        Outcome run(boolean force) throws IOException, BadInputException;
    }

    /** With {@code force}, nothing is taken from the cache. */
    public Outcome run(boolean force) throws IOException, BadInputException {
        return build.run(force);
    }
}
