package dev.spriteatlas.scan;

import dev.spriteatlas.names.Names;
import dev.spriteatlas.names.PathNames;
import java.io.File;
import java.io.IOException;
import java.nio.file.DirectoryIteratorException;
import java.nio.file.DirectoryStream;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.Collections;
import java.util.List;
import org.jspecify.annotations.Nullable;

/** A file or folder, with its name in NFC. */
record FolderEntry(String name, Path file) implements Comparable<FolderEntry> {
    /** Sorted by name. */
    static List<FolderEntry> allIn(Path folder) throws IOException {
        List<String> names = asciiNamesIn(folder);
        List<FolderEntry> entries = new ArrayList<>();
        if (names == null) {
            try (DirectoryStream<Path> children = Files.newDirectoryStream(folder)) {
                for (Path child : children) {
                    entries.add(new FolderEntry(Names.normalize(PathNames.fileName(child)), child));
                }
            } catch (DirectoryIteratorException e) {
                throw e.getCause();
            }
        } else {
            for (String name : names) {
                entries.add(new FolderEntry(name, folder.resolve(name)));
            }
        }
        Collections.sort(entries);
        return entries;
    }

    /**
     * {@link File#list} takes a cold JVM half the time of a directory stream. But it gives no reason for a failure,
     * and other names than ASCII depend on the locale, so then this is null.
     */
    private static @Nullable List<String> asciiNamesIn(Path folder) {
        // Windows can hold names that it would refuse as text.
        if (File.separatorChar != '/' || !PathNames.isReachableByText(folder)) {
            return null;
        }
        String[] names = folder.toFile().list();
        return names != null && PathNames.isPlain(String.join("", names)) ? Arrays.asList(names) : null;
    }

    @Override
    public int compareTo(FolderEntry other) {
        return name.compareTo(other.name);
    }
}
