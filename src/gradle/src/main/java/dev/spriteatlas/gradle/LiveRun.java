package dev.spriteatlas.gradle;

import java.io.File;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.stream.Collectors;
import org.gradle.api.Action;
import org.gradle.api.Describable;
import org.gradle.api.GradleException;
import org.gradle.api.Task;
import org.gradle.api.file.Directory;
import org.gradle.api.file.FileCollection;
import org.gradle.api.tasks.JavaExec;
import org.gradle.jvm.toolchain.JavaLauncher;

/** Takes the place of the action of {@code run}, and has the command line start the game, so that it can also restart it. */
final class LiveRun implements Action<Task> {
    private final Baker baker;
    private final FileCollection classes;
    private final FileCollection copies;

    /** Takes the class folders of the project that the atlas belongs to, and its jar and resource folder. */
    LiveRun(Baker baker, FileCollection classes, FileCollection copies) {
        this.baker = baker;
        this.classes = classes;
        this.copies = copies;
    }

    /** What {@code doFirst} and {@code doLast} have added stays. */
    void replaceActionOf(JavaExec run) {
        List<Action<? super Task>> actions = new ArrayList<>(run.getActions());
        actions.replaceAll(action -> action instanceof Describable
                        && ((Describable) action).getDisplayName().equals("Execute exec")
                ? this
                : action);
        run.setActions(actions);
    }

    @Override
    public void execute(Task task) {
        JavaExec run = (JavaExec) task;
        if (classes.plus(copies).getFiles().stream().noneMatch(run.getClasspath()::contains)) {
            run.exec();
            return;
        }
        Map<String, Object> work = new HashMap<>(Map.of("jobs", baker.describeJobs(), "game", describeGame(run)));
        work.put("libraries", paths(baker.getLibraries().getFiles()));
        if (baker.getAssetsFolder().isPresent()) {
            work.put("mirror", baker.describeMirror(List.of(baker.resources().get())));
        }
        int status = baker.start(run, work, new BakerLog(run.getLogger(), false), process -> {
            process.setEnvironment(run.getEnvironment());
            if (run.getStandardInput() != null) {
                process.setStandardInput(run.getStandardInput());
            }
        });
        if (status != 0 && !run.isIgnoreExitValue()) {
            throw new GradleException(run.getMainClass().get() + " ended with exit status " + status + ".");
        }
    }

    private Map<String, Object> describeGame(JavaExec run) {
        List<String> arguments = new ArrayList<>(run.getArgs());
        run.getArgumentProviders().forEach(provider -> provider.asArguments().forEach(arguments::add));
        return Map.of(
                "java", javaOf(run).getPath(),
                "mainClass", run.getMainClass().get(),
                "classPath", paths(classPathOf(run)),
                "jvmArguments", jvmArgumentsOf(run),
                "arguments", arguments,
                "workingDirectory", run.getWorkingDir().getPath());
    }

    /** No save reaches the copies that Gradle has made of the baked files and the classes, so the game gets the originals. */
    private Set<File> classPathOf(JavaExec run) {
        Directory baked = baker.resources().get();
        Set<File> classPath = new LinkedHashSet<>();
        for (File entry : run.getClasspath()) {
            boolean isCopy = copies.contains(entry);
            classPath.addAll(isCopy ? classes.getFiles() : Set.of());
            classPath.add(isCopy ? without(baked, entry, new File(run.getTemporaryDir(), entry.getName())) : entry);
        }
        classPath.add(baked.getAsFile());
        return classPath;
    }

    private File without(Directory baked, File entry, File rest) {
        baker.getFileSystem()
                .sync(sync -> sync.from(entry.isFile() ? baker.getArchives().zipTree(entry) : entry)
                        .into(rest)
                        .exclude(file -> baked.file(file.getPath()).getAsFile().isFile()));
        return rest;
    }

    private List<String> jvmArgumentsOf(JavaExec run) {
        List<String> all = new ArrayList<>(run.getAllJvmArgs());
        // Gradle 8 adds these, which hold the application's defaults, only when it starts.
        run.getJvmArguments().get().stream()
                .filter(argument -> !run.getAllJvmArgs().contains(argument))
                .forEach(all::add);
        int classPath = all.indexOf("-cp");
        if (classPath >= 0) {
            all.subList(classPath, classPath + 2).clear();
        }
        if (baker.getAssetsFolder().isPresent()) {
            all.add(0, "-Datlas.dir=" + baker.getAssetsFolder().get().getAsFile());
        }
        return all;
    }

    /** The agent in the game's JVM needs Java 17. */
    private File javaOf(JavaExec run) {
        JavaLauncher own = run.getJavaLauncher().get();
        return own.getMetadata().getLanguageVersion().canCompileOrRun(AtlasPlugin.OLDEST_JAVA)
                ? own.getExecutablePath().getAsFile()
                : baker.getJava().get();
    }

    private static List<String> paths(Set<File> files) {
        return files.stream().map(File::getPath).collect(Collectors.toList());
    }
}
