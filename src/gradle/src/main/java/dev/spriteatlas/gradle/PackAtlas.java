package dev.spriteatlas.gradle;

import static java.nio.charset.StandardCharsets.ISO_8859_1;

import java.io.File;
import java.io.IOException;
import java.io.UncheckedIOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.Map;
import java.util.TreeMap;
import java.util.regex.Pattern;
import java.util.stream.Collectors;
import javax.inject.Inject;
import org.gradle.api.DefaultTask;
import org.gradle.api.file.Directory;
import org.gradle.api.file.FileCollection;
import org.gradle.api.model.ObjectFactory;
import org.gradle.api.provider.Provider;
import org.gradle.api.tasks.CacheableTask;
import org.gradle.api.tasks.IgnoreEmptyDirectories;
import org.gradle.api.tasks.Input;
import org.gradle.api.tasks.InputFiles;
import org.gradle.api.tasks.LocalState;
import org.gradle.api.tasks.Nested;
import org.gradle.api.tasks.OutputDirectory;
import org.gradle.api.tasks.PathSensitive;
import org.gradle.api.tasks.PathSensitivity;
import org.gradle.api.tasks.TaskAction;

/** Runs all jobs of the project in one JVM. The command line's own cache keeps the work small when little has changed. */
@CacheableTask
public abstract class PackAtlas extends DefaultTask {
    /** A line of an {@code atlas.properties} that names a file by a path which may leave the folder. */
    private static final Pattern WAY_OUT =
            Pattern.compile("(?i)(" + PackSettings.PATHS_IN_FOLDERS + ").*?(\\.\\.|[=,]\\s*([/\\\\]|\\w:))");

    private final Baker baker;

    @Inject
    public PackAtlas(Baker baker) {
        this.baker = baker;
        getOutputs().upToDateWhen(task -> !((PackAtlas) task).readsUnknownFiles());
        getOutputs()
                .doNotCacheIf(
                        "an atlas.properties names a file outside its folder",
                        task -> ((PackAtlas) task).readsUnknownFiles());
        getOutputs().doNotCacheIf("the preview is not among the outputs", task -> ((PackAtlas) task).hasPreview());
    }

    @Inject
    protected abstract ObjectFactory getObjects();

    @Input
    public List<Map<String, Object>> getJobs() {
        return baker.describeJobs();
    }

    /** The JDK decodes some types of image. */
    @Input
    public Provider<String> getJavaVersion() {
        return baker.getJavaVersion();
    }

    /** One input for each file or folder, so that Gradle notices art that moves from one to another. */
    @Nested
    public List<Source> getSources() {
        Map<String, Object> files = new TreeMap<>();
        Path top = baker.getTopDirectory().get().getAsFile().toPath();
        for (Job job : baker.getJobs().get()) {
            for (File named : job.namedFiles()) {
                files.put(shown(named.toPath()), named);
                if (named.getName().endsWith(".manifest")) {
                    // A kept layout has a manifest for each scale.
                    addMatching(files, named.getParentFile().toPath(), "*.manifest");
                }
            }
            for (File folder : job.sourceFolders(baker.project())) {
                files.put(shown(folder.toPath()), folder);
                Path above = job.bakesAssets() ? folder.toPath().getParent() : null;
                for (; above != null && above.startsWith(top); above = above.getParent()) {
                    addMatching(files, above, "*.tiled-project");
                }
            }
        }
        return files.entrySet().stream()
                .map(each ->
                        new Source(each.getKey(), getObjects().fileCollection().from(each.getValue())))
                .collect(Collectors.toList());
    }

    private void addMatching(Map<String, Object> files, Path folder, String pattern) {
        files.put(
                shown(folder) + "/" + pattern,
                getObjects().fileTree().from(folder).include(pattern));
    }

    private String shown(Path file) {
        return Job.relative(baker.project(), file);
    }

    /** They only decide on a hint about sounds. */
    @InputFiles
    @PathSensitive(PathSensitivity.NAME_ONLY)
    public FileCollection getLibraries() {
        return baker.getLibraries();
    }

    @OutputDirectory
    public Provider<Directory> getResources() {
        return baker.resources();
    }

    @OutputDirectory
    public Provider<Directory> getGeneratedSources() {
        return baker.getBuildDirectory().dir("generated-sources/atlas");
    }

    @LocalState
    public Provider<Directory> getCache() {
        return baker.getBuildDirectory().dir("atlas/.state");
    }

    /** Gradle then leaves it to the command line to find out what has changed. */
    private boolean readsUnknownFiles() {
        return getSources().stream()
                .flatMap(
                        source -> source
                                .files
                                .getAsFileTree()
                                .matching(files -> files.include("**/atlas.properties"))
                                .getFiles()
                                .stream())
                .anyMatch(file -> WAY_OUT.matcher(asciiOf(file)).find());
    }

    private static String asciiOf(File file) {
        try {
            // The zeros are those of UTF-16.
            return Files.readString(file.toPath(), ISO_8859_1).replace("\0", "");
        } catch (IOException e) {
            throw new UncheckedIOException(e);
        }
    }

    private boolean hasPreview() {
        return getJobs().toString().contains("preview=true");
    }

    @TaskAction
    public void pack() {
        // Outputs from the build cache come with no record of which job wrote them.
        if (!getCache().get().getAsFile().exists()) {
            baker.getFileSystem().delete(files -> files.delete(getResources(), getGeneratedSources()));
        }
        List<String> libraries =
                getLibraries().getFiles().stream().map(File::getPath).collect(Collectors.toList());
        baker.perform(this, Map.of("jobs", getJobs(), "libraries", libraries));
    }

    /** A file or folder that the jobs read. */
    public static final class Source {
        private final String path;
        private final FileCollection files;

        Source(String path, FileCollection files) {
            this.path = path;
            this.files = files;
        }

        @Input
        public String getPath() {
            return path;
        }

        @InputFiles
        @IgnoreEmptyDirectories
        @PathSensitive(PathSensitivity.RELATIVE)
        public FileCollection getFiles() {
            return files;
        }
    }
}
