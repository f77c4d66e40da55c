package dev.spriteatlas.format.manifest;

import dev.spriteatlas.graphics.atlas.Page;
import dev.spriteatlas.graphics.geometry.Scale;
import dev.spriteatlas.store.Project;
import dev.spriteatlas.store.publish.Output;
import dev.spriteatlas.support.files.PathNames;
import dev.spriteatlas.support.names.Names;
import java.io.IOException;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.LinkedHashMap;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Map;
import java.util.Set;

/**
 * Where the files of one atlas, or of one of its variants, go. Paths are absolute.
 *
 * @param baseName may hold slashes
 * @param variants the scales of them all
 */
public record AtlasFiles(Project project, Path outputDirectory, String baseName, Scale scale, List<Scale> variants) {
    public AtlasFiles at(Scale variant) {
        return new AtlasFiles(project, outputDirectory, baseName, variant, variants);
    }

    private String name() {
        return baseName + scale.suffix();
    }

    public Path manifest() {
        return PathNames.resolve(outputDirectory, name() + ManifestListing.EXTENSION);
    }

    /** Those of all variants. */
    public List<Path> manifests() {
        List<Path> manifests = new ArrayList<>();
        for (Scale variant : variants) {
            manifests.add(at(variant).manifest());
        }
        return manifests;
    }

    /**
     * What the published manifests name, with those of variants that are no longer asked for. An export with a name of its
     * own counts only if it is among the outputs, so that an edited manifest cannot have just any file deleted.
     */
    public Set<Path> listedFiles(List<Output> outputs) throws IOException {
        Map<Path, ManifestListing> listings = new LinkedHashMap<>();
        readInto(listings, variants);
        readInto(listings, List.of(Scale.ONE));
        for (ManifestListing listing : List.copyOf(listings.values())) {
            readInto(listings, listing.variants());
        }
        Set<Path> files = new LinkedHashSet<>();
        for (ManifestListing listing : listings.values()) {
            files.addAll(listing.ownFiles());
            Set<Path> all = listing.allFiles();
            for (Output output : outputs) {
                if (all.contains(output.target())) {
                    files.add(output.target());
                }
            }
        }
        return files;
    }

    private void readInto(Map<Path, ManifestListing> listings, List<Scale> scales) throws IOException {
        for (Scale variant : scales) {
            Path manifest = at(variant).manifest();
            if (!listings.containsKey(manifest)) {
                listings.put(manifest, ManifestListing.read(manifest));
            }
        }
    }

    public Path besideManifest(String file) {
        return PathNames.resolve(PathNames.parent(manifest()), file);
    }

    public String pageStem(int index) {
        return Page.stem(Names.lastPart(name()), index);
    }

    public Path javaSource(String qualifiedName) {
        return project.generatedSources().resolve(qualifiedName.replace('.', '/') + ".java");
    }

    /** One for all variants. */
    public Path preview() {
        return PathNames.resolve(project.workDirectory(), baseName + ".html");
    }

    /** One for all variants. */
    public Path stateDirectory() {
        return project.stateDirectory(at(Scale.ONE).manifest());
    }
}
