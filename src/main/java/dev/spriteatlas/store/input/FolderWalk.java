package dev.spriteatlas.store.input;

import dev.spriteatlas.support.diagnostics.FileErrors;
import dev.spriteatlas.support.diagnostics.Limits;
import dev.spriteatlas.support.files.PathFilter;
import dev.spriteatlas.support.files.PathNames;
import dev.spriteatlas.support.names.Names;
import java.io.IOException;
import java.nio.file.DirectoryIteratorException;
import java.nio.file.DirectoryStream;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.Collections;
import java.util.List;

/**
 * Goes through a folder and the folders below it, through links, in the order of the names. Hidden files and editors'
 * temporary files are passed over. A path given as text is relative to the first folder, with slashes, in NFC.
 */
public final class FolderWalk {
    private final Visitor visitor;
    private final boolean hasChangeTimes;
    private final List<Path> realAncestors = new ArrayList<>();

    /** Is told what a walk finds. */
    public interface Visitor {
        /** Whether to go into a folder below the first one. {@code real} is where the folder lies once links are followed. */
        boolean enters(String path, Path folder, Path real) throws IOException;

        void file(String path, Path file, Stamp stamp) throws IOException;

        /** The path of a folder ends in a slash, or is empty for the first folder. */
        void failed(String path, Path file, String reason);
    }

    private record Entry(String name, Path file) implements Comparable<Entry> {
        @Override
        public int compareTo(Entry other) {
            return name.compareTo(other.name);
        }
    }

    private FolderWalk(Visitor visitor, boolean hasChangeTimes) {
        this.visitor = visitor;
        this.hasChangeTimes = hasChangeTimes;
    }

    public static void walk(Path root, Visitor visitor) {
        new FolderWalk(visitor, FileStatus.hasChangeTimes(root)).enter(root, "");
    }

    private void enter(Path folder, String path) {
        String prefix = path.isEmpty() ? "" : path + "/";
        try {
            Path real = folder.toRealPath();
            if (!path.isEmpty() && !visitor.enters(path, folder, real)) {
                return;
            }
            if (realAncestors.size() > Limits.NESTING) {
                visitor.failed(
                        prefix,
                        folder,
                        "it is nested " + realAncestors.size() + " folders deep; the limit is " + Limits.NESTING);
            } else if (realAncestors.contains(real)) {
                visitor.failed(prefix, folder, "it is a link that loops back to a folder above it");
            } else {
                List<Entry> entries = entriesOf(folder);
                realAncestors.add(real);
                for (Entry entry : entries) {
                    visit(entry.file(), prefix.concat(entry.name()));
                }
                realAncestors.remove(realAncestors.size() - 1);
            }
        } catch (IOException e) {
            visitor.failed(prefix, folder, FileErrors.reason(e));
        }
    }

    private void visit(Path file, String path) {
        try {
            FileStatus status = FileStatus.of(file, hasChangeTimes);
            if (status.isDirectory()) {
                enter(file, path);
            } else if (status.isRegular()) {
                visitor.file(path, file, status.stamp());
            }
        } catch (IOException e) {
            visitor.failed(
                    path, file, Files.isSymbolicLink(file) ? "it is a broken or looping link" : FileErrors.reason(e));
        }
    }

    private static List<Entry> entriesOf(Path folder) throws IOException {
        List<Entry> entries = new ArrayList<>();
        // File.list is quicker, but takes an error in the middle of a folder for its end.
        try (DirectoryStream<Path> children = Files.newDirectoryStream(folder)) {
            for (Path child : children) {
                String name = Names.normalize(PathNames.fileName(child));
                if (!PathFilter.isClutter(name)) {
                    entries.add(new Entry(name, child));
                }
            }
        } catch (DirectoryIteratorException e) {
            throw e.getCause();
        }
        Collections.sort(entries);
        return entries;
    }
}
