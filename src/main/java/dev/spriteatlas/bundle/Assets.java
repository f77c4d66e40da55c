package dev.spriteatlas.bundle;

import static java.util.Objects.requireNonNullElse;

import dev.spriteatlas.format.manifest.AtlasFiles;
import dev.spriteatlas.format.manifest.ManifestReader;
import dev.spriteatlas.job.BakedFiles;
import dev.spriteatlas.options.BundleOptions;
import dev.spriteatlas.options.OptionTable;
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
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.TreeMap;

/** Finds the files of a bundle, and reports names that collide. */
final class Assets {
    private static final ProblemKind TAKEN = ProblemKind.of(
            "asset name is used twice",
            "asset names are used twice",
            "Rename one of each pair, or leave it out with ",
            BundleOptions.EXCLUDES,
            ".");

    private final Project project;
    private final Findings.Builder findings;
    private final Map<String, List<String>> baked = new HashMap<>();
    private final Map<String, Asset> byName = new TreeMap<>(Names.ORDER);

    private Assets(Project project, Findings.Builder findings) {
        this.project = project;
        this.findings = findings;
    }

    /** Sorted by name. */
    static List<Asset> find(BundleRequest request, Findings.Builder findings) throws IOException {
        Assets assets = new Assets(request.project(), findings);
        for (Path baker : request.bakers()) {
            assets.baked.putAll(BakedFiles.read(baker).outputsBySource());
        }
        assets.addFolders(request);
        for (String name : request.options().get(BundleOptions.INCLUDE_ATLASES).names()) {
            if (request.atlases().stream().noneMatch(atlas -> atlas.baseName().equals(name))) {
                findings.problem(
                        OptionTable.BAD_SETTING,
                        BundleOptions.INCLUDE_ATLASES.mention(),
                        "has \"" + name + "\", which is not true, false or the name of one of the module's atlases");
            }
        }
        for (AtlasFiles atlas : request.atlases()) {
            assets.addAtlas(atlas);
        }
        return new ArrayList<>(assets.byName.values());
    }

    private void addFolders(BundleRequest request) throws IOException {
        Selection selection = request.selection();
        OutwardLinks links = new OutwardLinks(project, request.sourceFolders(), selection, findings);
        List<FolderScanner> scans = new ArrayList<>();
        for (Path directory : request.sourceFolders()) {
            String shownAs = project.show(directory);
            if (Files.isDirectory(directory)) {
                FolderScanner scanner = new FolderScanner(shownAs, selection, name -> false, findings).through(links);
                addFiles(scanner.scan(directory, request.sureOutputs()));
                scans.add(scanner);
            } else if (request.namesItsDirectories() || Files.exists(directory)) {
                findings.problem(FolderScanner.UNREADABLE, shownAs, "is to be bundled, but there is no such folder");
            }
        }
        if (!scans.isEmpty()) {
            PatternCheck.run(selection, scans, findings);
        }
    }

    private void addFiles(List<InputFile> files) throws IOException {
        for (InputFile found : files) {
            List<String> outputs = baked.isEmpty() ? null : baked.get(project.show(found.file()));
            if (outputs == null) {
                add(new Asset(found, Asset.typeOf(found.path()), false));
            }
            List<String> own = requireNonNullElse(outputs, List.of());
            for (String output : own) {
                Path file = project.locate(output);
                Path above = PathNames.parent(project.locate(own.get(0)));
                String folder = Names.folder(found.path());
                while (!file.startsWith(above) && !folder.isEmpty()) {
                    above = PathNames.parent(above);
                    folder = Names.folder(folder.substring(0, folder.length() - 1));
                }
                if (file.startsWith(above)) {
                    String name = folder + Names.normalize(PathNames.relative(above, file));
                    add(new Asset(InputFile.of(name, output, file), Asset.typeOf(name), true));
                }
            }
        }
    }

    private void addAtlas(AtlasFiles atlas) throws IOException {
        for (Path manifest : atlas.manifests()) {
            addVariant(atlas, manifest);
        }
    }

    private void addVariant(AtlasFiles atlas, Path manifest) throws IOException {
        for (Path file : ManifestReader.listing(manifest).files().keySet()) {
            String name = Names.normalize(PathNames.relative(atlas.outputDirectory(), file));
            InputFile input = InputFile.of(name, project.show(file), file);
            add(new Asset(input, file.equals(manifest) ? Asset.ATLAS : Asset.typeOf(name), true));
        }
    }

    private void add(Asset asset) {
        Asset other = byName.putIfAbsent(asset.name(), asset);
        if (other != null && !other.input().file().equals(asset.input().file())) {
            findings.problem(
                    TAKEN,
                    asset.name(),
                    "is both " + other.input().shownAs() + " and "
                            + asset.input().shownAs());
        }
    }
}
