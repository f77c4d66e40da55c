package dev.spriteatlas.cli.plugin.web;

import com.google.gson.Gson;
import com.google.gson.GsonBuilder;
import dev.spriteatlas.format.manifest.AtlasFiles;
import dev.spriteatlas.format.manifest.AtlasOutline;
import dev.spriteatlas.graphics.geometry.Scale;
import dev.spriteatlas.support.files.PathNames;
import dev.spriteatlas.support.names.Names;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.Collection;
import java.util.Comparator;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.TreeMap;

/**
 * What a web game needs of a folder of baked files, and besides them.
 *
 * @param unused the baked files that no web game loads
 * @param added the text of each list, and of what only a list names, by its path from the top of the site
 */
public record Site(Set<Path> unused, Map<String, String> added) {
    private static final Gson JSON = new GsonBuilder().disableHtmlEscaping().create();

    /** Takes the folder, the atlases and the assets that lie in it, and the ids of the game's formats. */
    public static Site of(Path folder, List<AtlasFiles> atlasFiles, Collection<Path> assetFiles, List<String> formats)
            throws IOException {
        Set<Path> unused = new HashSet<>();
        List<WebAtlas> atlases = new ArrayList<>();
        for (AtlasFiles files : atlasFiles) {
            if (files.manifest().startsWith(folder) && Files.exists(files.manifest())) {
                WebAtlas atlas = read(folder, files);
                atlases.add(atlas);
                // With no export, the manifest is all that tells where the sprites are.
                unused.addAll(atlas.variants().get(0).exports().isEmpty() ? List.of() : files.manifests());
            }
        }
        List<WebAsset> assets = new ArrayList<>();
        for (Path file : assetFiles.stream().distinct().sorted().toList()) {
            WebAsset asset = WebAsset.of(PathNames.relative(folder, file), file);
            assets.add(asset);
            if (asset.kind() == WebAsset.Kind.MAP_PART && formats.contains("phaser")) {
                unused.add(file);
            }
        }
        Map<String, String> added = new TreeMap<>();
        if (formats.contains("pixi")) {
            added.put(PixiManifest.FILE, JSON.toJson(PixiManifest.of(onlyFor("pixi", atlases), assets)));
        }
        if (formats.contains("phaser")) {
            added.putAll(forPhaser(folder, onlyFor("phaser", atlases), assets));
        }
        return new Site(unused, added);
    }

    private static WebAtlas read(Path folder, AtlasFiles files) throws IOException {
        List<AtlasOutline> variants = new ArrayList<>();
        for (Scale scale : files.variants()) {
            variants.add(AtlasOutline.read(files.at(scale)));
        }
        variants.sort(Comparator.comparing(variant -> !variant.scale().isOne()));
        String manifest = PathNames.relative(folder, files.manifest());
        return new WebAtlas(
                Names.lastPart(files.baseName()), manifest.substring(0, manifest.lastIndexOf('/') + 1), variants);
    }

    private static List<WebAtlas> onlyFor(String format, List<WebAtlas> atlases) {
        return atlases.stream().filter(atlas -> atlas.isFor(format)).toList();
    }

    private static Map<String, String> forPhaser(Path folder, List<WebAtlas> atlases, List<WebAsset> assets)
            throws IOException {
        Map<String, String> files = new TreeMap<>();
        Set<Scale> scales = new HashSet<>(Set.of(Scale.ONE));
        for (WebAtlas atlas : atlases) {
            files.putAll(PhaserPack.fontFiles(atlas, folder));
            atlas.variants().forEach(variant -> scales.add(variant.scale()));
        }
        scales.forEach(
                scale -> files.put(PhaserPack.fileName(scale), JSON.toJson(PhaserPack.of(atlases, scale, assets))));
        return files;
    }
}
