package dev.spriteatlas.gradle;

import java.io.File;
import java.io.IOException;
import java.nio.file.Files;
import java.util.List;
import java.util.Map;
import java.util.stream.Collectors;
import javax.inject.Inject;
import org.gradle.api.DefaultTask;
import org.gradle.api.file.Directory;
import org.gradle.api.file.DirectoryProperty;
import org.gradle.api.file.RegularFile;
import org.gradle.api.provider.Property;
import org.gradle.api.provider.Provider;
import org.gradle.api.tasks.Input;
import org.gradle.api.tasks.InputDirectory;
import org.gradle.api.tasks.OutputFile;
import org.gradle.api.tasks.PathSensitive;
import org.gradle.api.tasks.PathSensitivity;
import org.gradle.api.tasks.TaskAction;
import org.gradle.work.DisableCachingByDefault;

/**
 * Copies the baked files into a gdx-liftoff project's {@code assets}, where every platform looks for them. That folder is no
 * output of the task, since Gradle would then delete the user's files with ours.
 */
@DisableCachingByDefault(because = "it only copies")
public abstract class CopyToAssets extends DefaultTask {
    private static final String LIST = "assets.txt";

    private final Baker baker;

    @Inject
    public CopyToAssets(Baker baker) {
        this.baker = baker;
        getOutputs().upToDateWhen(task -> ((CopyToAssets) task).copiesAreUntouched());
    }

    @InputDirectory
    @PathSensitive(PathSensitivity.RELATIVE)
    public abstract DirectoryProperty getBaked();

    /** Whether the project lists its assets. gdx-liftoff does so before any task has run. */
    @Input
    public abstract Property<Boolean> getListed();

    /** An empty file, whose time is that of the last copy. */
    @OutputFile
    public Provider<RegularFile> getStamp() {
        return baker.getBuildDirectory().file("atlas/copied");
    }

    private boolean copiesAreUntouched() {
        Directory assets = baker.getAssetsFolder().get();
        long copied = getStamp().get().getAsFile().lastModified();
        return namesIn(getBaked().get()).stream()
                .map(name -> assets.file(name).getAsFile())
                .allMatch(copy -> copy.isFile() && copy.lastModified() <= copied);
    }

    @TaskAction
    public void copy() throws IOException {
        baker.perform(
                this, Map.of("mirror", baker.describeMirror(List.of(getBaked().get()))));
        if (getListed().get()) {
            Directory assets = baker.getAssetsFolder().get();
            Files.writeString(
                    assets.file(LIST).getAsFile().toPath(),
                    namesIn(assets).stream()
                            .filter(name -> !name.equals(LIST))
                            .map(name -> name + "\n")
                            .collect(Collectors.joining()));
        }
        Files.writeString(getStamp().get().getAsFile().toPath(), "");
    }

    private static List<String> namesIn(Directory folder) {
        return folder.getAsFileTree().getFiles().stream()
                .map(File::toPath)
                .map(file -> Job.relative(folder.getAsFile().toPath(), file))
                .sorted()
                .collect(Collectors.toList());
    }
}
