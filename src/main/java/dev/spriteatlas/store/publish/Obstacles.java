package dev.spriteatlas.store.publish;

import dev.spriteatlas.store.Project;
import dev.spriteatlas.support.diagnostics.Findings;
import dev.spriteatlas.support.diagnostics.Message;
import dev.spriteatlas.support.diagnostics.ProblemKind;
import dev.spriteatlas.support.diagnostics.Term;
import java.io.IOException;
import java.io.UncheckedIOException;
import java.nio.file.Files;
import java.nio.file.LinkOption;
import java.nio.file.Path;
import java.util.Comparator;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Set;
import java.util.stream.Stream;

/** Finds what lies where a build is about to write, and tells the job's own old files from those that must not be lost. */
final class Obstacles {
    private static final ProblemKind IN_THE_WAY = ProblemKind.of(
            "file is in the way of an output",
            "files are in the way of outputs",
            "A build replaces only its own files. Move each away, or choose another name or output location.");
    private static final ProblemKind EDITED = ProblemKind.of(
            "output may have been edited",
            "outputs may have been edited",
            "Make each change in the source instead. Then delete the output, or build with ",
            Message.option("force"),
            " to replace it.");

    private final Project project;
    private final OwnFiles own;
    private final Ownership ownership;
    private final boolean force;
    private final Findings.Builder findings = new Findings.Builder();

    /** What is in a folder comes before the folder. */
    private final Set<Path> toClear = new LinkedHashSet<>();

    /** With {@code force}, an own file may go although it was edited. */
    Obstacles(Project project, OwnFiles own, Ownership ownership, boolean force) {
        this.project = project;
        this.own = own;
        this.ownership = ownership;
        this.force = force;
    }

    /** Takes an output whose target does not have the right content yet. */
    void lookAt(Output output) throws IOException {
        Path target = output.target();
        if (Files.isDirectory(target)) {
            lookIntoFolder(output);
        } else if (own.contains(target) && Files.isRegularFile(target)) {
            checkUnedited(target, output);
        } else if (!Files.exists(target, LinkOption.NOFOLLOW_LINKS)) {
            lookAtFoldersOf(output);
        } else if (!target.startsWith(project.buildDirectory()) || !ownership.mayReplace(target)) {
            findings.problem(IN_THE_WAY, project.show(target), "was not written by this ", Term.EXECUTION);
        }
    }

    /** The folder {@code credits} may have become a file of that name. */
    private void lookIntoFolder(Output output) throws IOException {
        List<Path> contents;
        try (Stream<Path> walk = Files.walk(output.target())) {
            contents = walk.sorted(Comparator.reverseOrder()).toList();
        } catch (UncheckedIOException e) {
            throw e.getCause();
        }
        for (Path file : contents) {
            if (isOnlyOurs(file)) {
                checkUnedited(file, output);
            } else if (!Files.isDirectory(file, LinkOption.NOFOLLOW_LINKS)) {
                findings.problem(IN_THE_WAY, project.show(output.target()), "is a folder");
            }
        }
        toClear.addAll(contents);
    }

    /** The file {@code credits} may have become a folder. */
    private void lookAtFoldersOf(Output output) throws IOException {
        for (Path folder = output.target().getParent(); folder != null; folder = folder.getParent()) {
            if (isOnlyOurs(folder) && toClear.add(folder)) {
                checkUnedited(folder, output);
            }
        }
    }

    private boolean isOnlyOurs(Path file) throws IOException {
        return own.contains(file) && Files.isRegularFile(file) && !ownership.isOwnedByAnother(file);
    }

    private void checkUnedited(Path file, Output successor) throws IOException {
        if (!force && !own.isUnedited(file)) {
            findings.problem(
                    EDITED, project.show(file), "would be replaced by what is baked from " + successor.source());
        }
    }

    Findings findings() {
        return findings.build();
    }

    /** Call this only if there are no findings. */
    void clear() throws IOException {
        for (Path file : toClear) {
            Files.deleteIfExists(file);
        }
    }
}
