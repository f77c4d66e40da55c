package dev.spriteatlas.store.publish;

import dev.spriteatlas.store.Project;
import dev.spriteatlas.support.files.PathNames;
import dev.spriteatlas.support.files.Renames;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.LinkOption;
import java.nio.file.Path;

/** Removes files that are ours, and with them the folders in the build directory that would ship empty. */
public final class Removal {
    private Removal() {}

    /** Returns whether there was such a file. */
    public static boolean remove(Path file, Project project) throws IOException {
        if (!Files.isRegularFile(file)) {
            return false;
        }
        Files.delete(file);
        Path build = project.buildDirectory();
        // Other plugins count on those right below the build directory, such as target/classes.
        Path folder = PathNames.parent(file);
        while (folder.startsWith(build)
                && folder.getNameCount() > build.getNameCount() + 1
                && Files.isDirectory(folder, LinkOption.NOFOLLOW_LINKS)
                && Renames.deleteIfPossible(folder)) {
            folder = PathNames.parent(folder);
        }
        return true;
    }
}
