package dev.spriteatlas.gradle;

import static java.nio.charset.StandardCharsets.UTF_8;
import static java.util.Objects.requireNonNull;

import groovy.json.JsonOutput;
import java.io.File;
import java.io.IOException;
import java.io.InputStream;
import java.io.UncheckedIOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.nio.file.StandardCopyOption;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.regex.Pattern;
import java.util.stream.Collectors;
import javax.inject.Inject;
import org.gradle.api.Action;
import org.gradle.api.GradleException;
import org.gradle.api.Task;
import org.gradle.api.file.ArchiveOperations;
import org.gradle.api.file.ConfigurableFileCollection;
import org.gradle.api.file.Directory;
import org.gradle.api.file.DirectoryProperty;
import org.gradle.api.file.FileSystemOperations;
import org.gradle.api.provider.ListProperty;
import org.gradle.api.provider.Property;
import org.gradle.api.provider.Provider;
import org.gradle.process.ExecOperations;
import org.gradle.process.ExecSpec;

/** The command line, with all that it needs to know of one project. Every task of the plugin works through it. */
abstract class Baker {
    /** As for the launcher, any other job is over before the optimising compiler pays for itself. */
    private static final Pattern LONG_JOB = Pattern.compile("(?i)\"(game|scales|gpuFormats|small|png8|wav)\"");

    @Inject
    public Baker() {}

    @Inject
    protected abstract ExecOperations getProcesses();

    @Inject
    protected abstract FileSystemOperations getFileSystem();

    @Inject
    protected abstract ArchiveOperations getArchives();

    abstract DirectoryProperty getProjectDirectory();

    abstract DirectoryProperty getBuildDirectory();

    abstract DirectoryProperty getTopDirectory();

    abstract DirectoryProperty getGradleHome();

    /** A Java of 17 or later. */
    abstract Property<File> getJava();

    abstract Property<String> getJavaVersion();

    abstract ListProperty<String> getJvmArgs();

    abstract Property<Boolean> getForce();

    abstract ListProperty<Job> getJobs();

    abstract ConfigurableFileCollection getLibraries();

    /** The {@code assets} folder of a gdx-liftoff project. */
    abstract DirectoryProperty getAssetsFolder();

    /** It remembers which files in that folder are ours, so it must outlive the build directory. */
    abstract DirectoryProperty getAssetsJournal();

    Provider<Directory> resources() {
        return getBuildDirectory().dir("generated-resources/atlas");
    }

    Path project() {
        return getProjectDirectory().get().getAsFile().toPath();
    }

    List<Map<String, Object>> describeJobs() {
        Path resources = resources().get().getAsFile().toPath();
        return getJobs().get().stream()
                .map(job -> job.describe(project(), resources))
                .collect(Collectors.toList());
    }

    /** With no folder to copy from, the copies are removed. */
    Map<String, Object> describeMirror(List<Directory> from) {
        List<String> sources = getJobs().get().stream()
                .flatMap(job -> job.sourceFolders(project()).stream())
                .map(folder -> Job.relative(project(), folder.toPath()))
                .collect(Collectors.toList());
        return Map.of(
                "from", from.stream().map(Baker::path).collect(Collectors.toList()),
                "to", path(getAssetsFolder().get()),
                "state", path(getAssetsJournal().get()),
                "sources", sources);
    }

    private static String path(Directory folder) {
        return folder.getAsFile().getPath();
    }

    /** Fails the task with the command line's own words. */
    void perform(Task task, Map<String, Object> work) {
        BakerLog log = new BakerLog(task.getLogger(), true);
        int status = start(task, work, log, process -> {});
        if (status != 0) {
            throw new GradleException(log.errors().orElse("The atlas command ended with exit status " + status + "."));
        }
    }

    /** Takes parts of a {@code PluginRequest}, and returns the exit status. */
    int start(Task task, Map<String, Object> work, BakerLog log, Action<ExecSpec> more) {
        Map<String, Object> request = new HashMap<>(Map.of(
                "tool", "GRADLE",
                "baseDirectory", project().toString(),
                "buildDirectory", path(getBuildDirectory().get()),
                "force", getForce().get(),
                "jobs", List.of(),
                "libraries", List.of()));
        request.putAll(work);
        String json = JsonOutput.toJson(request);
        try (log) {
            Path file = Files.writeString(task.getTemporaryDir().toPath().resolve("atlas-request.json"), json);
            Path jar = unpackedJar();
            return getProcesses()
                    .exec(process -> {
                        process.executable(getJava().get());
                        process.args(LONG_JOB.matcher(json).find() ? List.of() : List.of("-XX:TieredStopAtLevel=1"));
                        process.args(getJvmArgs().get());
                        process.args("-jar", jar, "--pluginRequest", file);
                        process.setStandardOutput(log);
                        process.setIgnoreExitValue(true);
                        more.execute(process);
                    })
                    .getExitValue();
        } catch (IOException e) {
            throw new UncheckedIOException(e);
        }
    }

    /** Once for each machine. */
    private Path unpackedJar() throws IOException {
        Path folder = getGradleHome().get().getAsFile().toPath().resolve("caches/sprite-atlas");
        Path jar;
        try (InputStream hash = resource("atlas-cli.sha256")) {
            jar = folder.resolve(new String(hash.readNBytes(16), UTF_8) + ".jar");
        }
        if (!Files.exists(jar)) {
            Path part = Files.createTempFile(Files.createDirectories(folder), "atlas", ".part");
            try (InputStream content = resource("atlas-cli.zip")) {
                Files.copy(content, part, StandardCopyOption.REPLACE_EXISTING);
            }
            // Another build may have been faster.
            if (!part.toFile().renameTo(jar.toFile())) {
                Files.delete(part);
            }
        }
        return jar;
    }

    private static InputStream resource(String name) {
        return requireNonNull(Baker.class.getResourceAsStream(name));
    }
}
