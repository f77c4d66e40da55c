package dev.spriteatlas.store.publish;

import dev.spriteatlas.store.Project;
import dev.spriteatlas.store.input.FileStatus;
import dev.spriteatlas.store.input.Fingerprint;
import dev.spriteatlas.store.input.Stamp;
import dev.spriteatlas.support.diagnostics.BadInputException;
import dev.spriteatlas.support.diagnostics.FileErrors;
import dev.spriteatlas.support.diagnostics.Findings;
import dev.spriteatlas.support.diagnostics.Message;
import dev.spriteatlas.support.files.PathNames;
import dev.spriteatlas.support.files.Renames;
import dev.spriteatlas.support.hash.Digest;
import java.io.IOException;
import java.nio.file.AtomicMoveNotSupportedException;
import java.nio.file.FileSystemException;
import java.nio.file.Files;
import java.nio.file.NoSuchFileException;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Set;

/** Puts the outputs of one build in their places. */
public final class Publisher {

    private static final String WAITING = ".atlas-waiting";

    private final Project project;
    private final Journal journal;
    private final Ownership ownership;
    private final List<BuildLock> locks;
    private final Map<Path, Fingerprint> earlier;
    private final boolean force;
    private final Findings.Builder findings = new Findings.Builder();

    /** Takes the fingerprints of earlier outputs, to save hashing them. With {@code force}, edited outputs are replaced. */
    public Publisher(
            Journal journal,
            Ownership ownership,
            List<BuildLock> locks,
            Map<Path, Fingerprint> earlier,
            boolean force) {
        this.project = journal.project();
        this.journal = journal;
        this.ownership = ownership;
        this.locks = locks;
        this.earlier = earlier;
        this.force = force;
    }

    /**
     * Renames the outputs into place in their order, and removes earlier ones that no job needs any more. Equal files are
     * left untouched, whoever wrote them: they may be the reader, which jobs share, or the pages of a killed build.
     */
    public Map<Path, Fingerprint> publish(List<Output> outputs, EarlierOutputs listed)
            throws IOException, BadInputException {
        Map<Path, Set<Digest>> targets = new LinkedHashMap<>();
        for (Output output : outputs) {
            targets.put(output.target(), Set.of(output.content().digest()));
        }
        Findings clashes = ownership.check(targets.keySet());
        OwnFiles own = new OwnFiles(journal, listed);
        Map<Path, Fingerprint> alreadyRight = findAlreadyRight(outputs);
        Obstacles obstacles = new Obstacles(project, own, ownership, force);
        List<Output> changed = new ArrayList<>();
        for (Output output : outputs) {
            if (!alreadyRight.containsKey(output.target())) {
                changed.add(output);
                obstacles.lookAt(output);
            }
        }
        clashes.plus(obstacles.findings()).throwIfAny();
        for (BuildLock lock : locks) {
            lock.checkStillHeld();
        }

        for (Path stray : listed.strays()) {
            if (!own.contains(stray) && !ownership.isOwnedByAnother(stray)) {
                findings.warn(
                        project.show(stray)
                                + " is a variant that these settings do not write. It stays with its pages, since another build may have written it. Delete them if you do not need them.");
            }
        }

        obstacles.clear();
        for (Output output : changed) {
            Files.createDirectories(PathNames.parent(output.target()));
            own.hashesOf(waitingPlace(output));
            own.hashesOf(Renames.asideOf(waitingPlace(output)));
        }
        targets.forEach((target, content) -> own.hashesOf(target).addAll(content));
        Map<Path, Set<Digest>> before = journal.read();
        journal.write(own.all());
        moveBesideTargets(changed, before);
        renameIntoPlace(changed);
        removeAllBut(targets.keySet(), own);
        journal.write(targets);

        Map<Path, Fingerprint> published = new LinkedHashMap<>();
        for (Output output : outputs) {
            Stamp stamp = FileStatus.of(output.target()).stamp();
            published.put(
                    output.target(),
                    alreadyRight.getOrDefault(
                            output.target(),
                            new Fingerprint(
                                    stamp, Fingerprint.WHOLE, output.content().digest())));
        }
        return published;
    }

    /** One for each old file that was left in place. */
    public List<Message> warnings() {
        return findings.build().warnings();
    }

    private Map<Path, Fingerprint> findAlreadyRight(List<Output> outputs) throws IOException {
        Map<Path, Fingerprint> right = new HashMap<>();
        for (Output output : outputs) {
            Fingerprint present = Fingerprint.ifPresent(output.target(), earlier.get(output.target()));
            if (present != null && present.digest().equals(output.content().digest())) {
                right.put(output.target(), present);
            } else if (output.isKept()) {
                throw new OutputAlteredException(output.target());
            }
        }
        return right;
    }

    /** A hidden name in the folder of the target, and so on the target's file system. */
    private static Path waitingPlace(Output output) {
        return PathNames.resolve(
                PathNames.parent(output.target()),
                "." + PathNames.fileName(output.content().path()) + WAITING);
    }

    /** Every file is complete beside its target before the first target is replaced, so a full disk leaves the old ones whole. */
    private void moveBesideTargets(List<Output> outputs, Map<Path, Set<Digest>> journalBefore) throws IOException {
        try {
            for (Output output : outputs) {
                try {
                    Renames.replace(output.content().path(), waitingPlace(output));
                } catch (AtomicMoveNotSupportedException onAnotherFileSystem) {
                    copy(output);
                } catch (NoSuchFileException cleanedMeanwhile) {
                    throw cleanedMeanwhile;
                } catch (FileSystemException e) {
                    throw aboutTheTarget(output, e);
                }
            }
        } catch (IOException e) {
            outputs.forEach(output -> Renames.deleteIfPossible(waitingPlace(output)));
            // No target was written, so a file that someone puts there later is not ours.
            journal.write(journalBefore);
            throw e;
        }
    }

    private static void renameIntoPlace(List<Output> outputs) throws IOException {
        try {
            for (Output output : outputs) {
                Renames.replace(waitingPlace(output), output.target());
            }
        } catch (IOException e) {
            outputs.forEach(output -> Renames.deleteIfPossible(waitingPlace(output)));
            throw e;
        }
    }

    private static void copy(Output output) throws IOException {
        try {
            Files.copy(output.content().path(), waitingPlace(output));
        } catch (NoSuchFileException cleanedMeanwhile) {
            throw cleanedMeanwhile;
        } catch (IOException e) {
            throw aboutTheTarget(output, e);
        }
    }

    /** The hidden name would mean nothing to the user. */
    private static FileSystemException aboutTheTarget(Output output, IOException failure) {
        return new FileSystemException(output.target().toString(), null, FileErrors.reason(failure));
    }

    private void removeAllBut(Set<Path> targets, OwnFiles own) throws IOException {
        Map<String, Path> byFoldedName = new HashMap<>();
        for (Path target : targets) {
            byFoldedName.put(PathNames.folded(target), target);
        }
        for (Path file : own.all().keySet()) {
            if (targets.contains(file) || !Files.isRegularFile(file)) {
                continue;
            }
            Path namesake = byFoldedName.get(PathNames.folded(file));
            boolean needed = (namesake != null && PathNames.areOneFile(file, namesake))
                    || ownership.isOwnedByAnother(file)
                    || own.isListedByAnother(file);
            if (!needed && mayDelete(file, own)) {
                Removal.remove(file, project);
            }
        }
    }

    private boolean mayDelete(Path file, OwnFiles own) throws IOException {
        boolean unedited = PathNames.fileName(file).contains(WAITING) || own.isUnedited(file);
        if (!unedited) {
            findings.warn(
                    project.show(file)
                            + " is no longer written. It stays, since it may have been edited. Delete it if you do not need it.");
        }
        return unedited;
    }
}
