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
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.regex.Pattern;
import org.jspecify.annotations.Nullable;

/**
 * Keeps copies of a build's outputs in a folder that holds the user's files too, such as the {@code assets} of a gdx-liftoff
 * project. As any job does, it replaces and removes only its own unedited files.
 */
final class Mirror implements Ownership {
    private static final String IGNORE_FILE = ".gitignore";
    private static final Pattern IGNORED = Pattern.compile("(?m)^# (\\w+)\\R/(.+)$");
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
        Path ignoreFile = target.resolve(IGNORE_FILE);
        String ignored = Files.isRegularFile(ignoreFile) ? Texts.skim(Files.readAllBytes(ignoreFile)) : "";
        boolean keepsList = !Files.exists(ignoreFile) || ignored.startsWith(heading());
        Map<Path, Set<Digest>> listed = ignored.startsWith(heading()) ? listedIn(ignored) : Map.of();
        Set<Path> before = new HashSet<>(journal.files());
        before.addAll(listed.keySet());
        try (Staging staging = new Staging(state)) {
            List<Output> outputs = new ArrayList<>();
            for (Path root : roots()) {
                for (Path original : FileTree.of(List.of(root), file -> true).paths()) {
                    outputs.add(copy(original, target.resolve(root.relativize(original)), staging));
                }
            }
            // An equal file that we never wrote is the user's. Without a list, it may be a copy from version control.
            outputs.removeIf(output -> keepsList && output.isKept() && !before.contains(output.target()));
            // A running game takes a new manifest for the end of a bake.
            outputs.sort(
                    Comparator.comparing(output -> output.target().toString().endsWith(ManifestListing.EXTENSION)));
            if (keepsList && !outputs.isEmpty()) {
                Map<Path, Digest> copies = new LinkedHashMap<>();
                outputs.forEach(
                        output -> copies.put(output.target(), output.content().digest()));
                outputs.add(0, staging.text(ignoreFile, listOf(copies)).from("the names of the baked files"));
            }
            Publisher publisher = new Publisher(journal, this, locks, hashed, force);
            hashed.putAll(publisher.publish(outputs, () -> listed));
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

    /** It names the project, since several may copy into one folder. */
    private String heading() {
        String owner = target.relativize(project.baseDirectory()).toString().replace('\\', '/');
        return "# Written by the atlas plugin of the project in \"" + owner + "\", as are the files below.";
    }

    /** The text of the ignore file. Its hashes stand in for the journal, which is lost when the user deletes {@code .gradle}. */
    private String listOf(Map<Path, Digest> copies) {
        StringBuilder text = new StringBuilder(heading() + "\n/" + IGNORE_FILE + "\n");
        copies.forEach((copy, hash) -> text.append(
                "# " + hash + "\n/" + PathNames.relative(target, copy).replaceAll("[\\\\*?\\[ ]", "\\\\$0") + "\n"));
        return text.toString();
    }

    /** The ignore file is among them, with the hash that it has if nobody has added to it. */
    private Map<Path, Set<Digest>> listedIn(String ignored) {
        Map<Path, Digest> copies = new LinkedHashMap<>();
        IGNORED.matcher(ignored).results().forEach(entry -> {
            Path copy = PathNames.resolve(target, entry.group(2).replaceAll("\\\\(.)", "$1"));
            Digest.parse(entry.group(1)).ifPresent(hash -> copies.put(copy, hash));
        });
        copies.keySet().removeIf(copy -> !copy.normalize().startsWith(target));
        Map<Path, Set<Digest>> listed = new HashMap<>();
        copies.forEach((copy, hash) -> listed.put(copy, Set.of(hash)));
        listed.put(target.resolve(IGNORE_FILE), Set.of(Digest.of(listOf(copies))));
        return listed;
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
