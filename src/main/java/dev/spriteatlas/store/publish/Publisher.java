package dev.spriteatlas.store.publish;

import dev.spriteatlas.store.Project;
import dev.spriteatlas.store.cache.Outputs;
import dev.spriteatlas.store.input.FileStatus;
import dev.spriteatlas.store.input.Fingerprint;
import dev.spriteatlas.support.diagnostics.BadInputException;
import dev.spriteatlas.support.diagnostics.Findings;
import dev.spriteatlas.support.diagnostics.ProblemKind;
import dev.spriteatlas.support.diagnostics.Term;
import dev.spriteatlas.support.files.PathNames;
import dev.spriteatlas.support.files.Renames;
import java.io.IOException;
import java.nio.file.AtomicMoveNotSupportedException;
import java.nio.file.Files;
import java.nio.file.LinkOption;
import java.nio.file.Path;
import java.util.HashMap;
import java.util.LinkedHashMap;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Map;
import java.util.Set;

/** Puts the outputs of one build in their places. */
public final class Publisher {
    private static final ProblemKind IN_THE_WAY = ProblemKind.of(
            "file is in the way of an output",
            "files are in the way of outputs",
            "A build replaces only its own files. Move each away, or choose another name or output location.");

    private final Project project;
    private final Journal journal;
    private final Ownership ownership;
    private final List<BuildLock> locks;
    private final Map<Path, Fingerprint> earlier;
    private final Set<Path> journalled = new LinkedHashSet<>();

    /** Asked only about files outside the build directory that are no longer needed. */
    public interface Edits {
        boolean spare(Path file) throws IOException;
    }

    /** Takes the fingerprints of earlier outputs, to save hashing them. */
    public Publisher(Journal journal, Ownership ownership, List<BuildLock> locks, Map<Path, Fingerprint> earlier) {
        this.project = journal.project();
        this.journal = journal;
        this.ownership = ownership;
        this.locks = locks;
        this.earlier = earlier;
    }

    /**
     * Renames the outputs into place in their order, and removes earlier ones that no job needs any more. Equal files
     * are left untouched.
     *
     * @param listed files that are ours although the journal may not say so
     * @param edits tells which files someone has made their own by changing them, so that they stay
     */
    public Outputs publish(List<Output> outputs, Set<Path> listed, Edits edits) throws IOException, BadInputException {
        Set<Path> targets = new LinkedHashSet<>();
        for (Output output : outputs) {
            targets.add(output.target());
        }
        journalled.addAll(listed);
        journalled.addAll(journal.read());
        ownership.check(targets).plus(findFilesInTheWay(outputs)).throwIfAny();
        Map<Path, Fingerprint> alreadyRight = findAlreadyRight(outputs);
        for (Path file : List.copyOf(journalled)) {
            if (!targets.contains(file) && !file.startsWith(project.buildDirectory()) && edits.spare(file)) {
                journalled.remove(file);
            }
        }
        for (BuildLock lock : locks) {
            lock.checkStillHeld();
        }
        for (Path target : targets) {
            Files.createDirectories(PathNames.parent(target));
        }
        journalled.addAll(targets);
        journal.write(journalled);

        Map<Path, Fingerprint> published = new LinkedHashMap<>();
        for (Output output : outputs) {
            Fingerprint present = alreadyRight.get(output.target());
            published.put(output.target(), present == null ? putInPlace(output) : present);
        }
        if (journalled.size() > targets.size()) {
            removeAllBut(targets);
            journal.write(targets);
        }
        return new Outputs(published);
    }

    private Findings findFilesInTheWay(List<Output> outputs) throws IOException {
        Findings.Builder findings = new Findings.Builder();
        for (Output output : outputs) {
            Path target = output.target();
            if (Files.isDirectory(target)) {
                findings.problem(IN_THE_WAY, project.show(target), "is a folder");
            } else if (!journalled.contains(target)
                    && Files.exists(target, LinkOption.NOFOLLOW_LINKS)
                    && !mayTakeOver(output)) {
                findings.problem(IN_THE_WAY, project.show(target), "was not written by this ", Term.EXECUTION);
            }
        }
        return findings.build();
    }

    /** An equal file in the build directory is one that jobs share, such as the reader. */
    private boolean mayTakeOver(Output output) throws IOException {
        if (!output.target().startsWith(project.buildDirectory())) {
            return false;
        }
        Fingerprint present = ownership.knowsAllJobs() ? null : Fingerprint.ifPresent(output.target(), null);
        return present == null || present.digest().equals(output.content().digest());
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

    /** Something else may write to the file before its stamp is taken, so the next build has to hash it. */
    private Fingerprint putInPlace(Output output) throws IOException {
        Path staged = output.content().path();
        try {
            Renames.replace(staged, output.target());
        } catch (AtomicMoveNotSupportedException onAnotherFileSystem) {
            Path copy = PathNames.resolve(PathNames.parent(output.target()), "." + PathNames.fileName(staged));
            journalled.addAll(List.of(copy, Renames.asideOf(copy)));
            journal.write(journalled);
            try {
                Renames.replace(Files.copy(staged, copy), output.target());
            } finally {
                Files.deleteIfExists(copy);
            }
        }
        return new Fingerprint(
                FileStatus.of(output.target()).stamp().untrusted(),
                output.content().digest());
    }

    private void removeAllBut(Set<Path> targets) throws IOException {
        Map<String, Path> byFoldedName = new HashMap<>();
        for (Path target : targets) {
            byFoldedName.put(PathNames.folded(target), target);
        }
        for (Path file : journalled) {
            Path namesake = byFoldedName.get(PathNames.folded(file));
            boolean needed = targets.contains(file) || (namesake != null && PathNames.areOneFile(file, namesake));
            if (!needed && !ownership.isOwnedByAnother(file)) {
                Removal.remove(file, project);
            }
        }
    }
}
