package dev.spriteatlas.format.manifest;

import dev.spriteatlas.graphics.geometry.Scale;
import dev.spriteatlas.store.publish.EarlierOutputs;
import dev.spriteatlas.support.files.PathNames;
import dev.spriteatlas.support.hash.Digest;
import dev.spriteatlas.support.names.Names;
import java.io.IOException;
import java.nio.file.DirectoryIteratorException;
import java.nio.file.DirectoryStream;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayDeque;
import java.util.Deque;
import java.util.HashSet;
import java.util.LinkedHashMap;
import java.util.LinkedHashSet;
import java.util.Map;
import java.util.Set;
import java.util.TreeSet;

/** The files that an earlier bake of an atlas has left in the output folder, by the manifests of all its variants. */
public final class PublishedAtlas implements EarlierOutputs {
    private final Map<Path, Set<Digest>> files = new LinkedHashMap<>();
    private final Set<Path> strays = new LinkedHashSet<>();

    public PublishedAtlas(AtlasFiles atlas) throws IOException {
        Deque<Scale> toRead = new ArrayDeque<>(atlas.variants());
        toRead.add(Scale.ONE);
        Set<Scale> known = new HashSet<>();
        while (!toRead.isEmpty()) {
            Scale variant = toRead.remove();
            if (known.add(variant)) {
                ManifestListing listing =
                        ManifestReader.listing(atlas.at(variant).manifest());
                if (listing.isAt(variant)) {
                    files.putAll(listing.files());
                    toRead.addAll(listing.variants());
                }
            }
        }
        for (Scale variant : scalesInFolder(atlas)) {
            Path manifest = atlas.at(variant).manifest();
            if (!known.contains(variant) && ManifestReader.listing(manifest).isAt(variant)) {
                strays.add(manifest);
            }
        }
    }

    private static Set<Scale> scalesInFolder(AtlasFiles atlas) throws IOException {
        Set<Scale> scales = new TreeSet<>();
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
    public Map<Path, Set<Digest>> files() {
        return files;
    }

    /** The manifests of variants with this atlas's name that none of its own manifests lists. */
    @Override
    public Set<Path> strays() {
        return strays;
    }

    @Override
    public boolean vouchesForItself(Path file) throws IOException {
        return PathNames.fileName(file).endsWith(ManifestListing.EXTENSION) && ManifestReader.isUnedited(file);
    }
}
