package dev.spriteatlas.cli.plugin;

import dev.spriteatlas.cli.plugin.PluginRequest.MirrorFolders;
import dev.spriteatlas.cli.plugin.web.Site;
import dev.spriteatlas.format.manifest.ManifestListing;
import dev.spriteatlas.store.Project;
import dev.spriteatlas.store.input.FileTree;
import dev.spriteatlas.store.input.Fingerprint;
import dev.spriteatlas.store.publish.BuildLock;
import dev.spriteatlas.store.publish.EarlierOutputs;
import dev.spriteatlas.store.publish.ExclusiveBuild;
import dev.spriteatlas.store.publish.Journal;
import dev.spriteatlas.store.publish.Output;
import dev.spriteatlas.store.publish.Ownership;
import dev.spriteatlas.store.publish.Publisher;
import dev.spriteatlas.store.publish.Staging;
import dev.spriteatlas.support.diagnostics.BadInputException;
import dev.spriteatlas.support.diagnostics.BuildLog;
import dev.spriteatlas.support.diagnostics.Findings;
import dev.spriteatlas.support.diagnostics.Message;
import dev.spriteatlas.support.diagnostics.Outcome;
import dev.spriteatlas.support.diagnostics.ProblemKind;
import dev.spriteatlas.support.files.PathNames;
import dev.spriteatlas.support.files.Renames;
import dev.spriteatlas.support.hash.Digest;
import dev.spriteatlas.workspace.Job;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.LinkOption;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.Collection;
import java.util.Comparator;
import java.util.HashMap;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Set;
import org.jspecify.annotations.Nullable;

/**
 * Keeps copies of a build's outputs in a folder that holds the user's files too, such as the {@code assets} of a gdx-liftoff
 * project. As any job does, it replaces and removes only its own unedited files.
 */
final class Mirror implements Ownership {
    private static final ProblemKind AMONG_SOURCES = ProblemKind.of(
            "baked file would lie among the sources",
            "baked files would lie among the sources",
            "Move the sources into a folder of their own, outside the one that ships.");
    private static final ProblemKind NAME_TAKEN = ProblemKind.of(
            "asset has the name of a file that the plugin writes for the engine",
            "assets have the names of files that the plugin writes for the engine",
            "Rename the asset.");

    private final Project project;
    private final MirrorFolders folders;
    private final BuildLog log;
    private final @Nullable WebShipment web;
    private final Path target;
    private final Path state;
    private final Map<Path, Fingerprint> hashed = new HashMap<>();
    private @Nullable FileTree copied;

    Mirror(Project project, MirrorFolders folders, @Nullable WebShipment web, BuildLog log) {
        this.web = web;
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
        CopyList list = CopyList.in(target, project.baseDirectory());
        Map<Path, Set<Digest>> copies = list.copies();
        EarlierOutputs earlier = web == null ? () -> copies : web.earlier(copies);
        Site site = web == null ? new Site(Set.of(), Map.of()) : web.site();
        Set<Path> before = new HashSet<>(journal.files());
        before.addAll(earlier.files().keySet());
        try (Staging staging = new Staging(state)) {
            List<Output> outputs = new ArrayList<>();
            for (Path root : roots()) {
                for (Path original : FileTree.of(
                                List.of(root), file -> !site.unused().contains(file))
                        .paths()) {
                    outputs.add(copy(original, target.resolve(root.relativize(original)), staging));
                }
            }
            check(outputs.stream().map(Output::target).toList()).throwIfAny();
            // An equal file that we never wrote is the user's.
            outputs.removeIf(output -> output.isKept() && !before.contains(output.target()));
            // A running game takes a new manifest for the end of a bake.
            outputs.sort(
                    Comparator.comparing(output -> output.target().toString().endsWith(ManifestListing.EXTENSION)));
            addTexts(site.added(), outputs, staging);
            if (!outputs.isEmpty()) {
                outputs.add(0, staging.text(list.file(), list.textFor(outputs)).from("the names of the baked files"));
            }
            Publisher publisher = new Publisher(journal, this, locks, hashed, force);
            hashed.putAll(publisher.publish(outputs, earlier));
            before.forEach(this::removeEmptyFoldersOf);
            return new Outcome(false, "", publisher.warnings());
        }
    }

    private void addTexts(Map<String, String> texts, List<Output> outputs, Staging staging)
            throws IOException, BadInputException {
        for (Map.Entry<String, String> text : texts.entrySet()) {
            Path file = PathNames.resolve(target, text.getKey());
            if (outputs.stream().anyMatch(output -> output.target().equals(file))) {
                throw Findings.failure(NAME_TAKEN, Message.of(text.getKey()), Message.of(""));
            }
            outputs.add(staging.text(file, text.getValue()).from("the list of the baked files"));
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

    private void removeEmptyFoldersOf(Path file) {
        Path folder = PathNames.parent(file);
        while (folder.startsWith(target)
                && !folder.equals(target)
                && Files.isDirectory(folder, LinkOption.NOFOLLOW_LINKS)
                && Renames.deleteIfPossible(folder)) {
            folder = PathNames.parent(folder);
        }
    }

    /** The next bake would read such a copy as a source. */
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
