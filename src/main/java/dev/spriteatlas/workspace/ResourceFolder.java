package dev.spriteatlas.workspace;

import dev.spriteatlas.support.files.PathFilter;
import dev.spriteatlas.support.files.PathNames;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Optional;

/** A folder that the build copies into another after the atlases are baked. */
public record ResourceFolder(Path folder, Path copiedTo, PathFilter filter) {
    /** Takes a file below the folder, which may hold the copies too. */
    public boolean copies(Path file) {
        return !file.startsWith(copiedTo) && filter.matches(PathNames.relative(folder, file));
    }

    public Path copyOf(Path resource) {
        return copiedTo.resolve(folder.relativize(resource));
    }

    /** The file that would be copied over an output, if there is one. */
    Optional<Path> fileOver(Path output) {
        if (!output.startsWith(copiedTo)) {
            return Optional.empty();
        }
        Path resource = folder.resolve(copiedTo.relativize(output));
        boolean copied = Files.isRegularFile(resource)
                && !resource.equals(output)
                && filter.matches(PathNames.relative(folder, resource));
        return copied ? Optional.of(resource) : Optional.empty();
    }
}
