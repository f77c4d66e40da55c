package dev.spriteatlas.pack.plan;

import static dev.spriteatlas.options.PackOptions.KEEP_LAYOUT;

import dev.spriteatlas.format.manifest.AtlasFiles;
import dev.spriteatlas.format.manifest.ManifestLayout;
import dev.spriteatlas.format.manifest.ManifestReader;
import dev.spriteatlas.graphics.geometry.Scale;
import dev.spriteatlas.options.Options;
import dev.spriteatlas.store.input.InputFile;
import dev.spriteatlas.support.diagnostics.Findings;
import dev.spriteatlas.support.diagnostics.FormatException;
import dev.spriteatlas.support.diagnostics.ProblemKind;
import dev.spriteatlas.support.diagnostics.Words;
import dev.spriteatlas.support.files.PathNames;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.NoSuchFileException;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.LinkedHashMap;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;

/** The manifests that {@code keepLayout} names: one file, and those of its variants beside it. They are inputs like the sprites. */
public final class KeptManifests {
    private static final long MOST_BYTES = 256 << 20;
    static final ProblemKind UNUSABLE = ProblemKind.of(
            "kept layout cannot be used",
            "kept layouts cannot be used",
            "Set ",
            KEEP_LAYOUT,
            " to an unedited copy of the manifest that this atlas had in the last release, with the manifests of its variants"
                    + " beside it. To lay everything out afresh, remove the setting.");

    private final AtlasFiles atlas;
    private final Optional<Path> named;
    private final Map<Path, InputFile> inputs = new LinkedHashMap<>();

    /** Opens no file yet, so that a build with nothing to do stays quick. */
    public KeptManifests(Options options, AtlasFiles atlas) throws IOException {
        this.atlas = atlas;
        List<Path> files = files(options, atlas);
        this.named = files.isEmpty() ? Optional.empty() : Optional.of(files.get(0));
        for (Path file : files) {
            if (Files.isRegularFile(file) && !isOutput(file)) {
                inputs.put(
                        file,
                        InputFile.of(
                                PathNames.fileName(file),
                                "the kept layout " + atlas.project().show(file),
                                file));
            }
        }
    }

    /** The file that is named, and then those that its variants would have. Empty without {@code keepLayout}. */
    public static List<Path> files(Options options, AtlasFiles atlas) {
        if (options.get(KEEP_LAYOUT).isEmpty()) {
            return List.of();
        }
        Path named = atlas.project().locate(options.get(KEEP_LAYOUT).get());
        Set<Path> files = new LinkedHashSet<>(List.of(named));
        for (Path manifest : atlas.manifests()) {
            files.add(named.resolveSibling(manifest.getFileName()));
        }
        return List.copyOf(files);
    }

    private boolean isOutput(Path file) throws IOException {
        for (Path manifest : atlas.manifests()) {
            if (file.equals(manifest)
                    || (Files.exists(file) && Files.exists(manifest) && Files.isSameFile(file, manifest))) {
                return true;
            }
        }
        return false;
    }

    public List<InputFile> inputs() {
        return List.copyOf(inputs.values());
    }

    /** The old layout of each variant that the earlier release had. */
    public Map<Scale, OldLayout> read(Findings.Builder findings) throws IOException {
        Optional<OldLayout> first = named.isEmpty() ? Optional.empty() : read(named.get(), Optional.empty(), findings);
        if (first.isEmpty()) {
            return Map.of();
        }
        Map<Scale, OldLayout> layouts =
                new HashMap<>(Map.of(first.get().manifest().scale(), first.get()));
        List<String> newScales = new ArrayList<>();
        for (Scale scale : atlas.variants()) {
            if (first.get().manifest().variants().contains(scale)) {
                Path file =
                        named.get().resolveSibling(atlas.at(scale).manifest().getFileName());
                read(file, Optional.of(scale), findings).ifPresent(layout -> layouts.put(scale, layout));
            } else if (!layouts.containsKey(scale)) {
                newScales.add(scale.toString());
            }
        }
        if (newScales.size() == atlas.variants().size()) {
            findings.warn(
                    first.get().shownAs() + " has no variant at the scale " + Words.some(newScales) + ", so ",
                    KEEP_LAYOUT,
                    " keeps nothing.");
        }
        return layouts;
    }

    /** The layouts that the last bake has published, for a draft. One that cannot be read is left out. */
    public Map<Scale, OldLayout> lastPublished() throws IOException {
        Map<Scale, OldLayout> layouts = new HashMap<>();
        for (Scale scale : atlas.variants()) {
            Path file = atlas.at(scale).manifest();
            try {
                layouts.put(
                        scale,
                        new OldLayout(
                                atlas.project().show(file), ManifestReader.layout(Files.readAllBytes(file)), true));
            } catch (NoSuchFileException | FormatException unusable) {
                // The variant is laid out as for a release.
            }
        }
        return layouts;
    }

    private Optional<OldLayout> read(Path file, Optional<Scale> expected, Findings.Builder findings)
            throws IOException {
        String shownAs = atlas.project().show(file);
        try {
            InputFile input = inputs.get(file);
            if (input == null) {
                throw new FormatException(whyUnread(file));
            }
            ManifestLayout manifest = ManifestReader.layout(input.readAll(MOST_BYTES));
            if (!manifest.isOf(atlas)) {
                String page = manifest.pages().isEmpty()
                        ? "missing"
                        : manifest.pages().get(0).file();
                throw new FormatException(
                        "belongs to another atlas than \"" + atlas.baseName() + "\": its first page is " + page);
            }
            if (expected.isPresent() && !expected.get().equals(manifest.scale())) {
                throw new FormatException("is at scale " + manifest.scale() + "; expected " + expected.get());
            }
            return Optional.of(new OldLayout(shownAs, manifest, false));
        } catch (FormatException e) {
            findings.problem(UNUSABLE, e.placeIn(shownAs), e.reason());
            return Optional.empty();
        }
    }

    private String whyUnread(Path file) throws IOException {
        if (isOutput(file)) {
            return "is written by this build, so it would not stay as it was released";
        }
        return Files.isDirectory(file) ? "is a folder; expected a manifest" : "does not exist";
    }
}
