package dev.spriteatlas.live.watch;

import dev.spriteatlas.store.input.FileTree;
import dev.spriteatlas.store.input.Stamp;
import dev.spriteatlas.support.diagnostics.BadInputException;
import dev.spriteatlas.support.diagnostics.Outcome;
import dev.spriteatlas.workspace.Job;
import dev.spriteatlas.workspace.ResourceFolder;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.nio.file.attribute.FileTime;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Set;

/** Keeps a module's resources current in its class folder. The build tool does the copying, with its own filtering. */
public final class ResourceCopy {
    private final List<ResourceFolder> folders;
    private final List<Path> filterFiles;
    private final Copier copier;
    private final Map<Path, Path> copies = new HashMap<>();
    private FileTree lastCopied = FileTree.EMPTY;
    private List<Path> madeCopies = List.of();

    /** Copies at least the resources that are filtered, or newer than their copies. */
    public interface Copier {
        void copy() throws IOException, BadInputException;
    }

    public ResourceCopy(List<ResourceFolder> folders, List<Path> filterFiles, Copier copier) {
        this.folders = folders;
        this.filterFiles = filterFiles;
        this.copier = copier;
    }

    /** For a build that has just copied them itself. */
    public void assumeCopied() throws IOException {
        noteCopied(scan());
    }

    private void noteCopied(FileTree resources) {
        lastCopied = resources;
        madeCopies = copiesOf(resources.paths());
    }

    public Job asJob(String name) {
        List<Path> watched =
                new ArrayList<>(folders.stream().map(ResourceFolder::folder).toList());
        watched.addAll(filterFiles);
        return new Job(name, watched, force -> run());
    }

    private Outcome run() throws IOException, BadInputException {
        FileTree now = scan();
        Set<Path> saved = now.savedSince(lastCopied);
        Set<Path> removed = now.removedSince(lastCopied);
        if (saved.isEmpty() && removed.isEmpty() && madeCopies.stream().allMatch(Files::exists)) {
            return Outcome.NOTHING_TO_DO;
        }
        for (Path copy : copiesOf(removed)) {
            Files.deleteIfExists(copy);
        }
        // A file that is moved into place may be older than the copy of the one that it replaces.
        for (Path copy : lastCopied.equals(FileTree.EMPTY) ? List.<Path>of() : copiesOf(saved)) {
            Files.setLastModifiedTime(copy, FileTime.fromMillis(0));
        }
        copier.copy();
        noteCopied(now);
        return Outcome.done("");
    }

    private List<Path> copiesOf(Set<Path> resources) {
        return resources.stream()
                .map(copies::get)
                .filter(copy -> copy != null && Files.isRegularFile(copy))
                .toList();
    }

    private FileTree scan() throws IOException {
        Map<Path, Stamp> files =
                new HashMap<>(FileTree.of(filterFiles, file -> true).files());
        for (ResourceFolder folder : folders) {
            FileTree tree = FileTree.of(List.of(folder.folder()), folder::copies);
            tree.paths().forEach(resource -> copies.put(resource, folder.copyOf(resource)));
            files.putAll(tree.files());
        }
        return new FileTree(files);
    }
}
