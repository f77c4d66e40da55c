package dev.spriteatlas.assets.work;

import dev.spriteatlas.format.tiled.TiledProject;
import dev.spriteatlas.store.Project;
import dev.spriteatlas.store.input.InputFile;
import dev.spriteatlas.support.diagnostics.Findings;
import dev.spriteatlas.support.diagnostics.FormatException;
import dev.spriteatlas.support.files.PathNames;
import dev.spriteatlas.support.names.Names;
import java.io.IOException;
import java.io.UncheckedIOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Comparator;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.TreeSet;
import java.util.stream.Stream;

/** The {@code .tiled-project} files in and above the asset folders, which hold the classes of the maps below them. Threads may share it. */
public final class TiledProjects {
    private static final long MOST_BYTES = 16 << 20;

    private final Map<Path, InputFile> byFolder = new HashMap<>();
    private final Map<InputFile, TiledProject> parsed = new HashMap<>();

    /**
     * A class, as one asset sees it.
     *
     * @param folder the way from the asset's folder to that of the project, where the paths among the members start
     */
    public record Found(TiledProject.PropertyClass type, String folder) {}

    /** Of several in one folder, the first by name counts. It opens none yet. */
    TiledProjects(Project project, List<Path> assetFolders, List<InputFile> inside) throws IOException {
        inside.forEach(file -> byFolder.putIfAbsent(PathNames.parent(file.file()), file));
        for (Path file : above(project, assetFolders)) {
            byFolder.putIfAbsent(
                    PathNames.parent(file), InputFile.of(PathNames.fileName(file), project.show(file), file));
        }
    }

    static boolean isOne(String path) {
        return Names.extension(path).equals(TiledProject.EXTENSION);
    }

    /** Those outside the asset folders, up to the top of the project. */
    public static List<Path> above(Project project, List<Path> assetFolders) {
        Set<Path> files = new TreeSet<>();
        for (Path assets : assetFolders) {
            for (Path folder = assets.getParent();
                    folder != null && folder.startsWith(project.topDirectory());
                    folder = folder.getParent()) {
                try (Stream<Path> all = Files.list(folder)) {
                    all.filter(file -> isOne(PathNames.fileName(file)) && Files.isRegularFile(file))
                            .forEach(files::add);
                } catch (IOException | UncheckedIOException missing) {
                    // Then the asset folder below it is named as missing.
                }
            }
        }
        return List.copyOf(files);
    }

    public List<InputFile> files() {
        return byFolder.values().stream()
                .sorted(Comparator.comparing(InputFile::shownAs))
                .toList();
    }

    /** Call this before the first question. */
    public void read(Findings.Builder findings) {
        for (InputFile file : files()) {
            try {
                TiledProject project = TiledProject.read(file.readAll(MOST_BYTES));
                parsed.put(file, project);
                if (!project.objectTypesFile().isEmpty()) {
                    findings.warn(
                            file.shownAs() + " keeps its object types in " + project.objectTypesFile()
                                    + ", whose defaults are not worked into the maps. Save the project with Tiled 1.9 or later, which makes classes of them.");
                }
            } catch (FormatException e) {
                findings.problem(AssetWork.BAD_ASSET, e.placeIn(file.shownAs()), e.reason());
            }
        }
    }

    /** By the nearest project. A use is {@code object}, {@code tile}, {@code property} and so on. */
    Optional<Found> classFor(InputFile asset, String name, String use) {
        Path own = PathNames.parent(asset.file());
        Path folder = own;
        while (folder != null && !byFolder.containsKey(folder)) {
            folder = folder.getParent();
        }
        TiledProject project = folder == null ? null : parsed.get(byFolder.get(folder));
        if (folder == null || project == null) {
            return Optional.empty();
        }
        String way = "../".repeat(own.getNameCount() - folder.getNameCount());
        return project.classes().stream()
                .filter(type -> type.name().equals(name)
                        && (use.equals("property") || type.uses().contains(use)))
                .findFirst()
                .map(type -> new Found(type, way));
    }
}
