package dev.spriteatlas.bundle;

import dev.spriteatlas.format.manifest.AtlasFiles;
import dev.spriteatlas.job.GameFiles;
import dev.spriteatlas.job.Host;
import dev.spriteatlas.job.JobRequest;
import dev.spriteatlas.job.JobRun;
import dev.spriteatlas.options.AtlasChoice;
import dev.spriteatlas.options.BundleOptions;
import dev.spriteatlas.options.Options;
import dev.spriteatlas.store.Project;
import dev.spriteatlas.store.input.Selection;
import dev.spriteatlas.store.publish.Ownership;
import dev.spriteatlas.support.diagnostics.BadInputException;
import dev.spriteatlas.support.diagnostics.Outcome;
import dev.spriteatlas.support.files.PathNames;
import dev.spriteatlas.support.hash.Digest;
import java.io.IOException;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;

/**
 * All that one {@code bundle} execution asks for, checked.
 *
 * @param atlases the atlases that go into the bundle
 * @param bakers the state directories of the jobs that bake assets
 */
public record BundleRequest(Project project, Options options, List<AtlasFiles> atlases, List<Path> bakers)
        implements JobRequest {

    /** Takes what the user typed, by option name, and all the atlases of the project. */
    public static BundleRequest read(
            Project project, Map<String, String> typed, List<AtlasFiles> atlases, List<Path> bakers)
            throws BadInputException {
        Options options = BundleOptions.TABLE.read(typed, (option, others) -> {});
        AtlasChoice choice = options.get(BundleOptions.INCLUDE_ATLASES);
        return new BundleRequest(
                project,
                options,
                atlases.stream()
                        .filter(atlas -> choice.includes(atlas.baseName()))
                        .toList(),
                bakers);
    }

    /** Whether a missing folder is an error, as it is when the POM names it. */
    boolean namesItsDirectories() {
        return !options.get(BundleOptions.DIRECTORIES).isEmpty();
    }

    @Override
    public List<Path> sourceFolders() {
        return namesItsDirectories()
                ? options.get(BundleOptions.DIRECTORIES).stream()
                        .map(project::locate)
                        .toList()
                : List.of(project.locate(BundleOptions.DEFAULT_DIRECTORY));
    }

    public Path outputFile() {
        return project.locate(options.get(BundleOptions.OUTPUT_FILE));
    }

    @Override
    public String kind() {
        return "bundle";
    }

    @Override
    public String name() {
        return project.show(outputFile());
    }

    /** With the locks of the atlases and the assets, so that none is bundled half baked. */
    @Override
    public List<Path> locks() {
        List<Path> locks = new ArrayList<>(List.of(stateDirectory()));
        atlases.forEach(atlas -> locks.add(atlas.stateDirectory()));
        locks.addAll(bakers);
        return locks;
    }

    @Override
    public Path outputFolder() {
        return PathNames.parent(outputFile());
    }

    @Override
    public List<Path> sureOutputs() {
        return List.of(outputFile());
    }

    @Override
    public GameFiles gameFiles() {
        return new GameFiles(outputFolder(), List.of(outputFile()), true);
    }

    @Override
    public boolean mayFeedItsOwnKind() {
        return true;
    }

    @Override
    public boolean keepsOutputsOfOldNames() {
        return true;
    }

    @Override
    public int threads() {
        return Runtime.getRuntime().availableProcessors();
    }

    @Override
    public Outcome run(Ownership ownership, Host host, boolean force) throws IOException, BadInputException {
        return JobRun.perform(this, ownership, host, force, new Bundler(this, ownership, host.draft()));
    }

    @Override
    public Path stateDirectory() {
        return project.stateDirectory(outputFile());
    }

    Selection selection() {
        return new Selection(options.get(BundleOptions.INCLUDES), options.get(BundleOptions.EXCLUDES));
    }

    /** With the output directories of the atlases, since an atlas's files are named by their paths below it. */
    @Override
    public Digest settings() {
        Digest settings = options.key();
        for (AtlasFiles atlas : atlases) {
            settings = settings.with(Digest.of(project.show(atlas.outputDirectory())));
        }
        return settings;
    }

    @Override
    public boolean failsOnWarning() {
        return options.get(BundleOptions.FAIL_ON_WARNING);
    }
}
