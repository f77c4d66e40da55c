package dev.spriteatlas.cli.plugin;

import dev.spriteatlas.cli.plugin.PluginRequest.MirrorFolders;
import dev.spriteatlas.format.manifest.ManifestListing;
import dev.spriteatlas.store.Project;
import dev.spriteatlas.store.input.FileTree;
import dev.spriteatlas.store.input.Fingerprint;
import dev.spriteatlas.store.publish.BuildLock;
import dev.spriteatlas.store.publish.ExclusiveBuild;
import dev.spriteatlas.store.publish.Journal;
import dev.spriteatlas.store.publish.Output;
import dev.spriteatlas.store.publish.Ownership;
import dev.spriteatlas.store.publish.Publisher;
import dev.spriteatlas.store.publish.Staging;
import dev.spriteatlas.support.diagnostics.BadInputException;
import dev.spriteatlas.support.diagnostics.BuildLog;
import dev.spriteatlas.support.diagnostics.Findings;
import dev.spriteatlas.support.diagnostics.Outcome;
import dev.spriteatlas.support.diagnostics.ProblemKind;
import dev.spriteatlas.support.files.PathNames;
import dev.spriteatlas.support.files.Renames;
import dev.spriteatlas.support.files.Texts;
import dev.spriteatlas.workspace.Job;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.LinkOption;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.Collection;
import java.util.Comparator;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Set;
import org.jspecify.annotations.Nullable;

/**
 * Keeps copies of a build's outputs in a folder that holds the user's files too, such as the {@code assets} of a gdx-liftoff
 * project. As any job does, it replaces and removes only its own unedited files.
 */
final class Mirror implements Ownership {
    private static final String IGNORE_FILE = ".gitignore";
    private static final String IGNORE_HEADING = "# Written by the atlas plugin, as are the files below.\n";
    private static final ProblemKind AMONG_SOURCES = ProblemKind.of(
            "baked file would lie among the sources",
            "baked files would lie among the sources",
            "Move the sources into a folder of their own, outside the one that ships.");

    private final Project project;
    private final MirrorFolders folders;
    private final BuildLog log;
    private final Path target;
    private final Path state;
    private final Map<Path, Fingerprint> hashed = new HashMap<>();
    private @Nullable FileTree copied;

    Mirror(Project project, MirrorFolders folders, BuildLog log) {
        this.project = project;
        this.folders = folders;
        this.log = log;
        this.target = project.locate(folders.to());
        this.state = project.locate(folders.state());
    }

    Job asJob() {
        return new Job("the copies in " + project.show(target), roots(), this::run);
    }

    private List<Path> roots() {
        return folders.from().stream().map(project::locate).toList();
    }

    private Outcome run(boolean force) throws IOException, BadInputException {
        FileTree originals = FileTree.of(roots(), file -> true);
        if (originals.equals(copied)) {
            return Outcome.NOTHING_TO_DO;
        }
        Outcome outcome = ExclusiveBuild.run(project, List.of(state), log, locks -> publish(locks, force));
        copied = originals;
        return outcome;
    }

    private Outcome publish(List<BuildLock> locks, boolean force) throws IOException, BadInputException {
        Journal journal = new Journal(project, state);
        Set<Path> before = journal.files();
        try (Staging staging = new Staging(state)) {
            List<Output> outputs = new ArrayList<>();
            for (Path root : roots()) {
                for (Path original : FileTree.of(List.of(root), file -> true).paths()) {
                    outputs.add(copy(original, target.resolve(root.relativize(original)), staging));
                }
            }
            // A running game takes a new manifest for the end of a bake.
            outputs.sort(
                    Comparator.comparing(output -> output.target().toString().endsWith(ManifestListing.EXTENSION)));
            ignoreInGit(outputs, staging);
            Publisher publisher = new Publisher(journal, this, locks, hashed, force);
            hashed.putAll(publisher.publish(outputs, Map::of));
            before.forEach(this::removeEmptyFoldersOf);
            return new Outcome(false, "", publisher.warnings());
        }
    }

    private Output copy(Path original, Path copy, Staging staging) throws IOException {
        Fingerprint present = fingerprint(copy);
        Fingerprint wanted = fingerprint(original);
        return present != null && wanted != null && present.digest().equals(wanted.digest())
                ? Output.kept(copy, present.digest())
                : new Output(copy, staging.write(out -> Files.copy(original, out)), "the game's art");
    }

    private @Nullable Fingerprint fingerprint(Path file) throws IOException {
        Fingerprint found = Fingerprint.ifPresent(file, hashed.get(file));
        return hashed.compute(file, (unused, earlier) -> found);
    }

    /** Unless the folder has such a file of the user's. */
    private void ignoreInGit(List<Output> outputs, Staging staging) throws IOException {
        Path file = target.resolve(IGNORE_FILE);
        boolean isOurs = !Files.exists(file)
                || (new Journal(project, state).files().contains(file)
                        && Texts.skim(Files.readAllBytes(file)).startsWith(IGNORE_HEADING));
        if (isOurs && !outputs.isEmpty()) {
            StringBuilder text = new StringBuilder(IGNORE_HEADING + "/" + IGNORE_FILE + "\n");
            for (Output output : outputs) {
                String name = PathNames.relative(target, output.target());
                text.append('/')
                        .append(name.replaceAll("[\\\\*?\\[ ]", "\\\\$0"))
                        .append('\n');
            }
            outputs.add(0, staging.text(file, text.toString()).from("the names of the baked files"));
        }
    }

    private void removeEmptyFoldersOf(Path file) {
        Path folder = PathNames.parent(file);
        while (folder.startsWith(target)
                && !folder.equals(target)
                && Files.isDirectory(folder, LinkOption.NOFOLLOW_LINKS)
                && Renames.deleteIfPossible(folder)) {
            folder = PathNames.parent(folder);
        }
    }

    /** A source that equalled its copy would count as ours, and be removed by a clean. */
    @Override
    public Findings check(Collection<Path> outputs) throws IOException {
        Findings.Builder findings = new Findings.Builder();
        for (String source : folders.sources()) {
            for (Path output : outputs) {
                if (PathNames.isWithin(output, project.locate(source))) {
                    findings.problem(AMONG_SOURCES, project.show(output), "is in " + source);
                }
            }
        }
        return findings.build();
    }

    @Override
    public boolean isOwnedByAnother(Path file) {
        return false;
    }

    @Override
    public boolean mayReplace(Path file) {
        return false;
    }
}
