package dev.spriteatlas.workspace;

import dev.spriteatlas.store.publish.BuildLock;
import dev.spriteatlas.store.publish.Journal;
import dev.spriteatlas.store.publish.Removal;
import dev.spriteatlas.support.diagnostics.BuildLog;
import dev.spriteatlas.support.diagnostics.Words;
import java.io.IOException;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;

/**
 * Removes what renamed and removed executions wrote into the build directory. Their files elsewhere may be in version
 * control, and stay. An execution that only writes to another folder now, as in one build for each platform, loses no
 * more than would ship.
 */
record Leftovers(ModuleClaims module, OutputOwners owners, BuildLog log) {
    @SuppressWarnings("try") // The lock is only held.
    void remove() throws IOException {
        for (Path state : owners.abandonedStates()) {
            if (!unwantedFiles(state).isEmpty()) {
                try (BuildLock lock = BuildLock.acquire(state, log)) {
                    remove(state, unwantedFiles(state));
                }
            }
        }
    }

    private List<Path> unwantedFiles(Path state) throws IOException {
        Fate fate = LastBuilder.in(state).map(this::fateOf).orElse(Fate.LOSES_WHAT_SHIPS);
        List<Path> unwanted = new ArrayList<>();
        for (Path file : new Journal(module.project(), state).files()) {
            if (file.startsWith(module.project().buildDirectory())
                    && (fate == Fate.LOSES_ALL || (fate == Fate.LOSES_WHAT_SHIPS && module.ships(file)))
                    && !owners.hasOwner(file)) {
                unwanted.add(file);
            }
        }
        return unwanted;
    }

    private enum Fate {
        STAYS,
        LOSES_WHAT_SHIPS,
        LOSES_ALL
    }

    private Fate fateOf(LastBuilder builder) {
        if (!builder.module().equals(module.name())) {
            // Modules can share a build directory, and the other one need not be in this build.
            return Fate.STAYS;
        }
        Optional<JobClaim> successor =
                module.jobs().stream().filter(builder::was).findFirst();
        if (successor.isEmpty()) {
            return Fate.LOSES_ALL;
        }
        JobClaim job = successor.get();
        if (LastBuilder.in(job.stateDirectory()).isEmpty()) {
            // These are its last good outputs until it has succeeded under its new name.
            return Fate.STAYS;
        }
        boolean renamedInPlace = !job.request().keepsOutputsOfOldNames()
                && builder.folder().equals(LastBuilder.of(job, module).folder());
        return renamedInPlace ? Fate.LOSES_ALL : Fate.LOSES_WHAT_SHIPS;
    }

    private void remove(Path state, List<Path> files) throws IOException {
        List<String> removed = new ArrayList<>();
        for (Path file : files) {
            if (Removal.remove(file, module.project())) {
                removed.add(module.project().show(file));
            }
        }
        // Or a resource that later takes one of these names would be removed too.
        new Journal(module.project(), state).forget(files);
        if (!removed.isEmpty()) {
            log.info("Removed " + Words.some(removed) + ", which no execution writes any more.");
        }
    }
}
