package dev.spriteatlas.store.publish;

import dev.spriteatlas.store.Project;
import dev.spriteatlas.support.diagnostics.BadInputException;
import dev.spriteatlas.support.diagnostics.BuildLog;
import dev.spriteatlas.support.diagnostics.FileErrors;
import dev.spriteatlas.support.diagnostics.Outcome;
import java.io.IOException;
import java.nio.file.NoSuchFileException;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.Collection;
import java.util.Iterator;
import java.util.List;
import java.util.TreeSet;

/** Runs a job under its locks, and starts it over if its files are cleaned away or altered under it. */
public final class ExclusiveBuild {
    private static final int ATTEMPTS = 4;
    private static final long PAUSE_MILLIS = 100;

    /** One try at the whole job, which keeps nothing from the try before. */
    public interface Attempt {
        Outcome run(List<BuildLock> locks) throws IOException, BadInputException;
    }

    private ExclusiveBuild() {}

    public static Outcome run(Project project, Collection<Path> stateDirectories, BuildLog log, Attempt attempt)
            throws IOException, BadInputException {
        for (int number = 1; ; number++) {
            try {
                // Sorted, so that no two builds wait for each other.
                return runHolding(new TreeSet<>(stateDirectories).iterator(), new ArrayList<>(), log, attempt);
            } catch (IOException e) {
                if (number == ATTEMPTS || !wasDisturbed(e, project)) {
                    throw e;
                }
                FileErrors.pause(number * PAUSE_MILLIS);
            }
        }
    }

    private static Outcome runHolding(Iterator<Path> toLock, List<BuildLock> held, BuildLog log, Attempt attempt)
            throws IOException, BadInputException {
        if (!toLock.hasNext()) {
            return attempt.run(held);
        }
        try (BuildLock lock = BuildLock.acquire(toLock.next(), log)) {
            held.add(lock);
            return runHolding(toLock, held, log, attempt);
        }
    }

    private static boolean wasDisturbed(IOException failure, Project project) {
        return failure instanceof OutputAlteredException
                || (failure instanceof NoSuchFileException missing
                        && String.valueOf(missing.getFile())
                                .startsWith(project.buildDirectory().toString()));
    }
}
