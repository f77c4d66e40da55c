package dev.spriteatlas.format.manifest;

import dev.spriteatlas.graphics.geometry.Scale;
import dev.spriteatlas.support.files.PathNames;
import dev.spriteatlas.support.hash.Digest;
import dev.spriteatlas.support.names.Names;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;

/** The files that a published manifest names. */
public final class ManifestListing {
    public static final String EXTENSION = ".manifest";

    private static final Set<String> PAGE_KINDS = Set.of("page", "normal", "texture");

    private final Path manifest;

    /** The lines before the first sprite. */
    private final List<ManifestLine> lines;

    ManifestListing(Path manifest, List<ManifestLine> lines) {
        this.manifest = manifest;
        this.lines = lines;
    }

    /** Whether {@code watch} has baked the atlas in a hurry, so that it must not ship. */
    public boolean isDraft() {
        return lines.stream().anyMatch(line -> line.kind().equals("draft"));
    }

    /** Whether the manifest is that of a variant at this scale. An atlas that is itself named {@code x@2x} is at scale 1. */
    boolean isAt(Scale scale) {
        String written = "1";
        for (ManifestLine line : lines) {
            written = line.kind().equals("scale") ? line.name() : written;
        }
        return !lines.isEmpty() && written.equals(scale.toString());
    }

    /**
     * The listed files and the manifest itself, each with its SHA-256 if the manifest has one. These files may be deleted,
     * so a name that this atlas could not have written is passed over. An exporter may choose any name.
     */
    public Map<Path, Set<Digest>> files() {
        Map<Path, Set<Digest>> files = new LinkedHashMap<>();
        String atlasName = Names.withoutExtension(PathNames.fileName(manifest));
        for (ManifestLine line : lines) {
            if (line.kind().equals("export")
                    ? PathNames.isPortable(line.name())
                    : PAGE_KINDS.contains(line.kind()) && isOutputOf(atlasName, line.name())) {
                Optional<Digest> hash = Digest.parse(line.fields().getOrDefault("sha256", ""));
                files.put(beside(line.name()), hash.map(Set::of).orElse(Set.of()));
            }
        }
        if (!lines.isEmpty()) {
            files.put(manifest, Set.of());
        }
        return files;
    }

    /** The scales of the other variants that the manifest names. */
    List<Scale> variants() {
        List<Scale> scales = new ArrayList<>();
        for (ManifestLine line : lines) {
            if (line.kind().equals("variant")) {
                Scale.parse(line.fields().getOrDefault("scale", "")).ifPresent(scales::add);
            }
        }
        return scales;
    }

    private Path beside(String file) {
        return PathNames.resolve(PathNames.parent(manifest), file);
    }

    static boolean isOutputOf(String atlasName, String file) {
        return file.startsWith(atlasName)
                && file.substring(atlasName.length()).matches("(-\\d+)?(_n)?(\\.[a-z0-9-]+)+");
    }
}
