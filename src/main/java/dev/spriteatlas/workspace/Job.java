package dev.spriteatlas.workspace;

import dev.spriteatlas.job.GameFiles;
import dev.spriteatlas.support.diagnostics.BadInputException;
import dev.spriteatlas.support.diagnostics.Outcome;
import java.io.IOException;
import java.nio.file.Path;
import java.util.List;
import java.util.function.Supplier;

/**
 * An atlas or bundle that can be brought up to date.
 *
 * @param name as messages give it
 * @param sources asked only by a watcher, since finding them may take a walk through all the sprites
 */
public record Job(String name, Supplier<List<Path>> sources, Job.Products products, Job.Build build) {
    /** A job that makes no assets and no bundle. */
    public Job(String name, List<Path> folders, Build build) {
        this(name, () -> folders, () -> GameFiles.NONE, build);
    }

    /** Lists what the job has made for the game. */
    public interface Products {
        GameFiles list() throws IOException;
    }

    /** The work itself. */
    public interface Build {
        Outcome run(boolean force) throws IOException, BadInputException;
    }

    /** Those whose files it is made from, and single files. */
    public List<Path> folders() {
        return sources.get();
    }

    /** With {@code force}, nothing is taken from the cache. */
    public Outcome run(boolean force) throws IOException, BadInputException {
        return build.run(force);
    }
}
