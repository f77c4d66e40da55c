package dev.spriteatlas.format.manifest;

import static java.nio.charset.StandardCharsets.UTF_8;

import dev.spriteatlas.graphics.geometry.Scale;
import dev.spriteatlas.store.publish.EarlierOutputs;
import dev.spriteatlas.store.publish.Output;
import dev.spriteatlas.support.files.PathNames;
import dev.spriteatlas.support.hash.Digest;
import dev.spriteatlas.support.names.Names;
import java.io.IOException;
import java.nio.file.DirectoryIteratorException;
import java.nio.file.DirectoryStream;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.TreeSet;

/** The files that an earlier bake of an atlas has left in the output folder, by the manifests of all its variants. */
public final class PublishedAtlas implements EarlierOutputs {
    private final Map<Path, String> sha256ByFile = new LinkedHashMap<>();

    /**
     * An export with a name of its own counts only if it is among the new outputs, so that an edited manifest cannot have
     * just any file deleted.
     */
    public PublishedAtlas(AtlasFiles atlas, List<Output> outputs) throws IOException {
        for (Scale variant : variantsIn(atlas)) {
            ManifestListing listing = ManifestListing.read(atlas.at(variant).manifest());
            if (listing.isAt(variant)) {
                sha256ByFile.putAll(listing.ownFiles());
                Set<Path> all = listing.allFiles();
                for (Output output : outputs) {
                    if (all.contains(output.target())) {
                        sha256ByFile.putIfAbsent(output.target(), "");
                    }
                }
            }
        }
    }

    /** The scales that may have a manifest, also those that the settings no longer ask for. */
    private static Set<Scale> variantsIn(AtlasFiles atlas) throws IOException {
        Set<Scale> scales = new TreeSet<>(List.of(Scale.ONE));
        Path folder = PathNames.parent(atlas.manifest());
        if (Files.isDirectory(folder)) {
            try (DirectoryStream<Path> files = Files.newDirectoryStream(folder)) {
                for (Path file : files) {
                    Scale.endingOf(Names.withoutExtension(PathNames.fileName(file)))
                            .ifPresent(scales::add);
                }
            } catch (DirectoryIteratorException e) {
                throw e.getCause();
            }
        }
        return scales;
    }

    @Override
    public Set<Path> files() {
        return sha256ByFile.keySet();
    }

    /** A manifest holds the hashes of its pages and of itself, but none for an export. */
    @Override
    public boolean isUnedited(Path file, Digest content) throws IOException {
        return PathNames.fileName(file).endsWith(ManifestListing.EXTENSION)
                ? Manifest.hasRightHash(new String(Files.readAllBytes(file), UTF_8))
                : content.toString().equals(sha256ByFile.get(file));
    }
}
