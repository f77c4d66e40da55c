package dev.spriteatlas.assets.work;

import dev.spriteatlas.format.manifest.ManifestReader;
import dev.spriteatlas.format.source.sheet.LibGdxRegion;
import dev.spriteatlas.store.input.InputFile;
import dev.spriteatlas.support.diagnostics.FormatException;
import dev.spriteatlas.support.files.PathNames;
import dev.spriteatlas.support.names.Names;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.Set;
import java.util.TreeSet;
import java.util.stream.Stream;

/**
 * The names by which libGDX finds the regions of the module's atlases, and of the atlas files among the assets.
 *
 * @param inAtlases as {@code createSprite} takes them, with no index
 * @param inSkins with the index of each region that has one
 */
public record RegionNames(Set<String> inAtlases, Set<String> inSkins) {
    private static final long MOST_BYTES = 256 << 20;

    public static RegionNames read(List<InputFile> manifests, List<InputFile> assets) throws IOException {
        RegionNames names = new RegionNames(new TreeSet<>(Names.ORDER), new TreeSet<>(Names.ORDER));
        for (InputFile file : Stream.concat(manifests.stream(), assets.stream().filter(each -> isAtlas(each.path())))
                .toList()) {
            try {
                byte[] bytes = file.readAll(MOST_BYTES);
                for (LibGdxRegion region :
                        manifests.contains(file) ? ofOwnAtlas(file.file(), bytes) : LibGdxRegion.allIn(bytes)) {
                    names.inAtlases.add(region.name());
                    names.inSkins.add(region.nameInSkins());
                }
            } catch (FormatException noAtlasOfLibGdx) {
                // Then a skin that needs it gets warnings for its names.
            }
        }
        return names;
    }

    /** Only the export for libGDX says which indexes the frames have. It changes only with its manifest. */
    private static List<LibGdxRegion> ofOwnAtlas(Path manifest, byte[] bytes) throws IOException, FormatException {
        for (Path listed : ManifestReader.listing(manifest).files().keySet()) {
            if (isAtlas(PathNames.fileName(listed)) && Files.isRegularFile(listed)) {
                return LibGdxRegion.allIn(Files.readAllBytes(listed));
            }
        }
        return ManifestReader.names(bytes).stream()
                .map(name -> new LibGdxRegion(name, -1))
                .toList();
    }

    private static boolean isAtlas(String name) {
        return Names.extension(name).equals("atlas");
    }
}
