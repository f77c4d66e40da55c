package dev.spriteatlas.assets.work;

import dev.spriteatlas.format.settings.SettingsFile;
import dev.spriteatlas.options.AssetOptions;
import dev.spriteatlas.store.Project;
import dev.spriteatlas.store.input.FolderScanner;
import dev.spriteatlas.store.input.InputFile;
import dev.spriteatlas.store.input.OutwardLinks;
import dev.spriteatlas.store.input.PatternCheck;
import dev.spriteatlas.store.input.Selection;
import dev.spriteatlas.support.diagnostics.Findings;
import dev.spriteatlas.support.diagnostics.ProblemKind;
import dev.spriteatlas.support.files.PathNames;
import dev.spriteatlas.support.names.Names;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.InvalidPathException;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.TreeMap;
import java.util.stream.Stream;

/** The files of all asset folders, each by its name: its path below its folder. */
public final class AssetFolders {
    private static final ProblemKind TAKEN = ProblemKind.of(
            "asset name is used twice",
            "asset names are used twice",
            "Rename one of each pair, or leave it out with ",
            AssetOptions.EXCLUDES,
            ".");

    private final List<Path> folders;
    private final Map<String, InputFile> byName = new TreeMap<>(Names.ORDER);
    private final List<InputFile> settings = new ArrayList<>();
    private final TiledProjects projects;
    private final SpriteImages sprites;

    /** No link in the folders may lead to one of the outputs. */
    public AssetFolders(
            Project project,
            List<Path> folders,
            List<Path> spriteFolders,
            Selection selection,
            List<Path> outputs,
            Findings.Builder findings)
            throws IOException {
        this.folders = folders;
        OutwardLinks links = new OutwardLinks(project, folders, selection, findings);
        List<FolderScanner> scans = new ArrayList<>();
        for (Path folder : folders) {
            if (!Files.isDirectory(folder)) {
                findings.problem(
                        FolderScanner.UNREADABLE, project.show(folder), "is to be baked, but there is no such folder");
                continue;
            }
            FolderScanner scanner = new FolderScanner(
                            project.show(folder),
                            selection,
                            name -> SettingsFile.isOne(name) || TiledProjects.isOne(name),
                            findings)
                    .through(links);
            scans.add(scanner);
            for (InputFile file : scanner.scan(folder, outputs)) {
                if (SettingsFile.isOne(file.path())) {
                    settings.add(file);
                    continue;
                }
                InputFile other = byName.putIfAbsent(file.path(), file);
                if (other != null && !other.file().equals(file.file())) {
                    findings.problem(TAKEN, file.path(), "is both " + other.shownAs() + " and " + file.shownAs());
                }
            }
        }
        List<InputFile> ofTiled = byName.values().stream()
                .filter(file -> TiledProjects.isOne(file.path()))
                .toList();
        ofTiled.stream().filter(file -> !selection.accepts(file.path())).forEach(file -> byName.remove(file.path()));
        this.projects = new TiledProjects(project, folders, ofTiled);
        this.sprites = new SpriteImages(project, spriteFolders, folders, files());
        PatternCheck.run(selection, scans, findings);
    }

    /** Sorted by name, and without the {@link #settingsFiles}. */
    public List<InputFile> files() {
        return List.copyOf(byName.values());
    }

    public SpriteImages sprites() {
        return sprites;
    }

    public TiledProjects projects() {
        return projects;
    }

    public List<InputFile> settingsFiles() {
        return settings;
    }

    /** The asset folder in which a file was found. */
    public static Path folderOf(InputFile file) {
        Path root = file.file();
        for (int depth = file.path().split("/", -1).length; depth > 0; depth--) {
            root = PathNames.parent(root);
        }
        return root;
    }

    Optional<InputFile> named(String name) {
        return Optional.ofNullable(byName.get(name)).or(() -> sprites.named(name));
    }

    List<String> names() {
        return List.copyOf(byName.keySet());
    }

    /**
     * The name that a reference in one asset leads to, whether there is such a file or not. Empty if the reference leaves
     * the asset folders. It asks nothing of the file system.
     */
    Optional<String> resolve(InputFile from, String written) {
        String reference = Names.normalize(written).replace('\\', '/');
        if (reference.startsWith("/") || reference.contains(":") || !Names.isPrintable(reference)) {
            return Optional.empty();
        }
        // The way on disk may lead up out of one asset folder, and down into another.
        Path root = folderOf(from);
        try {
            Path target = PathNames.resolve(root, Names.folder(from.path()) + reference)
                    .normalize();
            return Stream.concat(Stream.of(root), folders.stream())
                    .filter(folder -> target.startsWith(folder) && !target.equals(folder))
                    .findFirst()
                    .map(folder -> Names.normalize(PathNames.relative(folder, target)));
        } catch (InvalidPathException e) {
            return Optional.empty();
        }
    }
}
