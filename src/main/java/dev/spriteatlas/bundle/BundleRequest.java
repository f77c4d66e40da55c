package dev.spriteatlas.bundle;

import dev.spriteatlas.format.manifest.AtlasFiles;
import dev.spriteatlas.options.BundleOptions;
import dev.spriteatlas.options.Options;
import dev.spriteatlas.store.Project;
import dev.spriteatlas.support.diagnostics.BadInputException;
import dev.spriteatlas.support.files.PathFilter;
import dev.spriteatlas.support.hash.Digest;
import java.nio.file.Path;
import java.util.List;
import java.util.Map;

/**
 * All that one {@code bundle} execution asks for, checked.
 *
 * @param atlases those that go into it
 */
public record BundleRequest(Project project, Options options, List<AtlasFiles> atlases) {

    /** Takes what the user typed, by option name, and all the atlases of the project. */
    public static BundleRequest read(Project project, Map<String, String> typed, List<AtlasFiles> atlases)
            throws BadInputException {
        Options options = BundleOptions.TABLE.read(typed, (option, others) -> {});
        return new BundleRequest(project, options, options.get(BundleOptions.INCLUDE_ATLASES) ? atlases : List.of());
    }

    /** Whether a missing folder is an error, as it is when the POM names it. */
    boolean namesItsDirectories() {
        return !options.get(BundleOptions.DIRECTORIES).isEmpty();
    }

    public List<Path> directories() {
        return namesItsDirectories()
                ? options.get(BundleOptions.DIRECTORIES).stream()
                        .map(project::locate)
                        .toList()
                : List.of(project.locate(BundleOptions.DEFAULT_DIRECTORY));
    }

    public Path outputFile() {
        return project.locate(options.get(BundleOptions.OUTPUT_FILE));
    }

    public Path stateDirectory() {
        return project.stateDirectory(outputFile());
    }

    PathFilter filter() {
        return new PathFilter(options.get(BundleOptions.INCLUDES), options.get(BundleOptions.EXCLUDES));
    }

    /** With the output directories of the atlases, since an atlas's files are named by their paths below it. */
    public Digest settings() {
        Digest settings = options.key();
        for (AtlasFiles atlas : atlases) {
            settings = settings.with(Digest.of(project.show(atlas.outputDirectory())));
        }
        return settings;
    }
}
