package dev.spriteatlas.gradle;

import java.io.File;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.TreeMap;
import java.util.stream.Collectors;
import org.gradle.api.InvalidUserDataException;
import org.gradle.api.file.FileCollection;
import org.gradle.api.file.FileSystemLocation;
import org.gradle.api.provider.Provider;

/** One {@code pack} or {@code assets} block, as the command line takes it. */
final class Job {
    private final String goal;
    private final String id;
    private final JobSettings settings;

    Job(String goal, String id, JobSettings settings) {
        this.goal = goal;
        this.id = id;
        this.settings = settings;
    }

    boolean bakesAssets() {
        return settings instanceof AssetsSettings;
    }

    /** Its paths are relative to the project, so that it is the same in every checkout. */
    Map<String, Object> describe(Path project, Path resources) {
        Map<String, String> typed = new TreeMap<>();
        settings.options().forEach((name, property) -> {
            List<String> items = itemsOf(property).stream()
                    .map(item -> item instanceof File ? relative(project, ((File) item).toPath()) : item.toString())
                    .collect(Collectors.toList());
            if (!items.isEmpty()) {
                typed.put(name, String.join("\n", items));
            }
        });
        String into = settings.getInto().getOrElse("");
        Path output = resources.resolve(into).normalize();
        if (!output.startsWith(resources)) {
            throw new InvalidUserDataException(
                    "into is \"" + into + "\"; expected a folder among the resources, such as \"gfx\".");
        }
        typed.put("outputDirectory", relative(project, output));
        return new TreeMap<>(Map.of("goal", goal, "id", id, "typed", typed));
    }

    /** The folders of its art. */
    List<File> sourceFolders(Path project) {
        List<File> folders = filesIn(
                bakesAssets()
                        ? ((AssetsSettings) settings).getDirectories()
                        : ((PackSettings) settings).getSourceDirectory());
        return folders.isEmpty() ? List.of(project.resolve("src/main/assets").toFile()) : folders;
    }

    /** Every file and folder that a setting names. */
    List<File> namedFiles() {
        List<File> files = new ArrayList<>();
        fileProperties().forEach(property -> files.addAll(filesIn(property)));
        return files;
    }

    /** The properties that name files, which another task may make. */
    List<Object> fileProperties() {
        return settings.options().values().stream()
                .filter(property -> !filesIn(property).isEmpty())
                .collect(Collectors.toList());
    }

    private static List<File> filesIn(Object property) {
        return itemsOf(property).stream()
                .filter(File.class::isInstance)
                .map(File.class::cast)
                .collect(Collectors.toList());
    }

    private static List<?> itemsOf(Object property) {
        if (property instanceof FileCollection) {
            return List.copyOf(((FileCollection) property).getFiles());
        }
        Object value = ((Provider<?>) property).getOrNull();
        if (value instanceof FileSystemLocation) {
            return List.of(((FileSystemLocation) value).getAsFile());
        }
        return value == null ? List.of() : value instanceof List ? (List<?>) value : List.of(value);
    }

    static String relative(Path project, Path file) {
        Path way = project.getRoot().equals(file.getRoot()) ? project.relativize(file) : file;
        return way.toString().isEmpty() ? "." : way.toString().replace(File.separatorChar, '/');
    }
}
