package dev.spriteatlas.format.manifest;

import dev.spriteatlas.graphics.atlas.Page;
import dev.spriteatlas.graphics.geometry.Scale;
import dev.spriteatlas.store.Project;
import dev.spriteatlas.support.files.PathNames;
import dev.spriteatlas.support.names.Names;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;

/**
 * Where the files of one atlas, or of one of its variants, go. Paths are absolute.
 *
 * @param baseName may hold slashes
 * @param variants the scale of every variant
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

    /** The manifest of every variant. */
    public List<Path> manifests() {
        List<Path> manifests = new ArrayList<>();
        for (Scale variant : variants) {
            manifests.add(at(variant).manifest());
        }
        return manifests;
    }

    public Path besideManifest(String file) {
        return PathNames.resolve(PathNames.parent(manifest()), file);
    }

    public String pageStem(int index) {
        return Page.stem(Names.lastPart(name()), index);
    }

    public Path javaSource(String qualifiedName) {
        return project.javaSource(qualifiedName);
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
