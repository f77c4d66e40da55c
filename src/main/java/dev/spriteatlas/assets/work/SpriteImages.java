package dev.spriteatlas.assets.work;

import dev.spriteatlas.format.source.SourceTypes;
import dev.spriteatlas.store.Project;
import dev.spriteatlas.store.input.FolderScanner;
import dev.spriteatlas.store.input.InputFile;
import dev.spriteatlas.store.input.OutwardLinks;
import dev.spriteatlas.store.input.Selection;
import dev.spriteatlas.support.diagnostics.Findings;
import dev.spriteatlas.support.files.PathNames;
import dev.spriteatlas.support.names.Names;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.InvalidPathException;
import java.nio.file.Path;
import java.util.HashSet;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.TreeMap;

/** The images among the sprites, which maps may use. As an asset, {@code sprites/ui/sky.png} has the name {@code from-sprites/ui/sky.png}. */
public final class SpriteImages {
    private final Map<Path, String> prefixByFolder = new LinkedHashMap<>();
    private final Map<String, InputFile> byName = new TreeMap<>(Names.ORDER);
    private final List<Path> assetFolders;

    /** It lists the images, and opens none. */
    public SpriteImages(Project project, List<Path> spriteFolders, List<Path> assetFolders, List<InputFile> assets)
            throws IOException {
        this.assetFolders = assetFolders;
        Set<String> taken = new HashSet<>();
        assets.forEach(asset -> taken.add(asset.path().split("/", 2)[0].toLowerCase(Locale.ROOT)));
        for (Path folder : spriteFolders.stream().sorted().toList()) {
            if (Files.isDirectory(folder) && prefixByFolder.keySet().stream().noneMatch(folder::startsWith)) {
                String stem = "from-" + Names.normalize(PathNames.fileName(folder));
                String prefix = stem;
                for (int attempt = 2; !taken.add(prefix.toLowerCase(Locale.ROOT)); attempt++) {
                    prefix = stem + "-" + attempt;
                }
                prefixByFolder.put(folder, prefix + "/");
                list(project, folder, prefix + "/");
            }
        }
    }

    private void list(Project project, Path folder, String prefix) throws IOException {
        // What is wrong with a sprite is for its atlas to say. To a map, such a file is missing.
        Findings.Builder unheard = new Findings.Builder();
        FolderScanner scanner = new FolderScanner(project.show(folder), Selection.ALL, name -> false, unheard)
                .through(new OutwardLinks(project, List.of(folder), Selection.ALL, unheard));
        for (InputFile file : scanner.scan(folder, List.of())) {
            if (SourceTypes.byExtension(file.path()).isPresent() && !isAsset(file.file())) {
                String name = prefix + file.path();
                byName.put(name, new InputFile(name, file.shownAs(), file.file(), file.stamp()));
            }
        }
    }

    private boolean isAsset(Path file) {
        return assetFolders.stream().anyMatch(file::startsWith);
    }

    /** Sorted by name. */
    public List<InputFile> files() {
        return List.copyOf(byName.values());
    }

    Optional<InputFile> named(String name) {
        return Optional.ofNullable(byName.get(name));
    }

    /** The name that a reference in an asset leads to, whether there is such a file or not. Empty unless it leads among the sprites. */
    Optional<String> resolve(InputFile from, String written) {
        String reference = Names.normalize(written).replace('\\', '/');
        if (reference.startsWith("/") || reference.contains(":") || !Names.isPrintable(reference)) {
            return Optional.empty();
        }
        try {
            Path target =
                    PathNames.resolve(PathNames.parent(from.file()), reference).normalize();
            return prefixByFolder.entrySet().stream()
                    .filter(folder -> target.startsWith(folder.getKey()) && !isAsset(target))
                    .findFirst()
                    .map(folder -> folder.getValue() + Names.normalize(PathNames.relative(folder.getKey(), target)));
        } catch (InvalidPathException e) {
            return Optional.empty();
        }
    }
}
