package dev.spriteatlas.store.input;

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

/** A file or folder, with its name in NFC. */
record FolderEntry(String name, Path file) implements Comparable<FolderEntry> {
    /** Sorted by name. */
    static List<FolderEntry> allIn(Path folder) throws IOException {
        List<FolderEntry> entries = new ArrayList<>();
        // File.list is quicker, but takes an error in the middle of a folder for its end.
        try (DirectoryStream<Path> children = Files.newDirectoryStream(folder)) {
            for (Path child : children) {
                entries.add(new FolderEntry(Names.normalize(PathNames.fileName(child)), child));
            }
        } catch (DirectoryIteratorException e) {
            throw e.getCause();
        }
        Collections.sort(entries);
        return entries;
    }

    @Override
    public int compareTo(FolderEntry other) {
        return name.compareTo(other.name);
    }
}
