package dev.spriteatlas.assets;

import static dev.spriteatlas.options.PackOptions.COLOR_KEY;
import static dev.spriteatlas.options.PackOptions.EDIT;
import static dev.spriteatlas.options.PackOptions.EXCLUDE_LAYERS;

import dev.spriteatlas.assets.work.AssetFolders;
import dev.spriteatlas.format.settings.FolderSettings;
import dev.spriteatlas.format.settings.Line;
import dev.spriteatlas.options.Option;
import dev.spriteatlas.options.Options;
import dev.spriteatlas.options.PackOptions;
import dev.spriteatlas.store.input.InputFile;
import dev.spriteatlas.support.diagnostics.Findings;
import dev.spriteatlas.support.names.Likeness;
import dev.spriteatlas.support.names.Names;
import java.util.HashMap;
import java.util.HashSet;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.stream.Collectors;
import java.util.stream.Stream;

/** What the {@code atlas.properties} files among the assets say. Of their keys, only those for sounds and for an image's colours apply here. */
final class AssetSettings {
    private static final Set<Option<?>> APPLYING = Set.of(EDIT, COLOR_KEY, EXCLUDE_LAYERS);

    private AssetSettings() {}

    /** By an asset's name. A file's lines apply only within its own asset folder. */
    static Map<String, Options> read(AssetFolders folders, Options ofJob, Findings.Builder findings) {
        Options inPom = ofJob.without(option -> !option.scope().allowsFolders());
        Map<String, Options> byName = new HashMap<>();
        folders.files().forEach(file -> byName.put(file.path(), inPom));
        folders.settingsFiles().stream()
                .collect(Collectors.groupingBy(AssetFolders::folderOf, LinkedHashMap::new, Collectors.toList()))
                .forEach((folder, settingsFiles) -> byName.putAll(read(
                        settingsFiles,
                        folders.files().stream()
                                .filter(file -> AssetFolders.folderOf(file).equals(folder))
                                .toList(),
                        inPom,
                        findings)));
        return byName;
    }

    private static Map<String, Options> read(
            List<InputFile> settingsFiles, List<InputFile> assets, Options inPom, Findings.Builder findings) {
        Map<String, Options> byName = new HashMap<>();
        FolderSettings settings = new FolderSettings(settingsFiles, inPom, (option, options) -> {}, findings);
        Set<Options> checked = new HashSet<>();
        for (InputFile file : assets) {
            Options own = settings.optionsFor(file.path());
            byName.put(file.path(), own);
            for (Option<?> option : checked.add(own) ? PackOptions.TABLE.options() : List.<Option<?>>of()) {
                if (!APPLYING.contains(option)) {
                    own.settingsOf(option)
                            .forEach(
                                    line -> findings.warn(
                                            line.describe(),
                                            " has no effect on assets, which take only edit, colorKey, excludeLayers and soundFormat."));
                }
            }
        }
        List<String> names = assets.stream()
                .flatMap(file -> Stream.of(file.path(), Names.lastPart(file.path())))
                .toList();
        for (Line line : settings.unmatchedLines()) {
            findings.warn(
                    line.setting().origin(),
                    ": \"" + line.pattern() + "\" matches no asset, so the line does nothing."
                            + Likeness.nearest(line.pattern(), names)
                                    .map(name -> " The nearest name is " + name + ".")
                                    .orElse(""));
        }
        return byName;
    }
}
