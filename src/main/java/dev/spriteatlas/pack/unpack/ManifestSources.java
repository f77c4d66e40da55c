package dev.spriteatlas.pack.unpack;

import static dev.spriteatlas.options.PackOptions.ALSO_READ;
import static dev.spriteatlas.options.PackOptions.NORMAL_MAP_SUFFIX;
import static dev.spriteatlas.options.PackOptions.PART_NAME;

import dev.spriteatlas.format.manifest.ManifestLayout;
import dev.spriteatlas.format.manifest.ManifestReader;
import dev.spriteatlas.format.settings.FolderSettings;
import dev.spriteatlas.format.source.artwork.Mesh;
import dev.spriteatlas.format.source.artwork.SheetPage;
import dev.spriteatlas.format.source.artwork.SheetRegion;
import dev.spriteatlas.graphics.atlas.Page;
import dev.spriteatlas.graphics.atlas.Sprite;
import dev.spriteatlas.graphics.geometry.Size;
import dev.spriteatlas.graphics.image.Orientation;
import dev.spriteatlas.options.Implied;
import dev.spriteatlas.options.Options;
import dev.spriteatlas.options.PackRules;
import dev.spriteatlas.pack.importers.Variants;
import dev.spriteatlas.pack.importers.image.Picture;
import dev.spriteatlas.pack.source.Source;
import dev.spriteatlas.pack.source.Sources;
import dev.spriteatlas.store.Project;
import dev.spriteatlas.store.input.InputFile;
import dev.spriteatlas.support.diagnostics.BadInputException;
import dev.spriteatlas.support.diagnostics.FileErrors;
import dev.spriteatlas.support.diagnostics.Findings;
import dev.spriteatlas.support.diagnostics.FormatException;
import dev.spriteatlas.support.diagnostics.Message;
import dev.spriteatlas.support.diagnostics.ProblemKind;
import dev.spriteatlas.support.files.PathNames;
import dev.spriteatlas.support.hash.Digest;
import dev.spriteatlas.support.names.Names;
import java.io.IOException;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import org.jspecify.annotations.Nullable;

/** Takes the pages of one of our manifests as sheets. */
final class ManifestSources {
    private static final long MOST_BYTES = 256 << 20;
    private static final String USUAL_MAP_SUFFIX = "_n";
    private static final ProblemKind BAD_ATLAS = ProblemKind.of(
            "file of the atlas cannot be read",
            "files of the atlas cannot be read",
            "Unpack needs the manifest and its pages as one build wrote them.");

    private final Project project;
    private final Path manifest;
    private final Options options;
    private final Findings.Builder findings = new Findings.Builder();
    private final List<Source> sources = new ArrayList<>();

    private ManifestSources(Project project, Path manifest, Options given) {
        this.project = project;
        this.manifest = manifest;
        Options reading = given.without(ALSO_READ::equals);
        // The names in a manifest are whole already.
        this.options = given.settingsOf(PART_NAME).isEmpty() ? reading.with(PART_NAME, "{part}") : reading;
    }

    static Sources scan(Project project, Path manifest, Options options) throws IOException, BadInputException {
        String shownAs = project.show(manifest);
        try {
            return new ManifestSources(project, manifest, options)
                    .scan(ManifestReader.layout(
                            InputFile.of(shownAs, shownAs, manifest).readAll(MOST_BYTES)));
        } catch (FormatException e) {
            throw Findings.failure(BAD_ATLAS, Message.of(e.placeIn(shownAs)), e.reason());
        }
    }

    private Sources scan(ManifestLayout layout) {
        for (int index = 0; index < layout.pages().size(); index++) {
            int pageIndex = index;
            Page page = layout.pages().get(index);
            List<Sprite> sprites = layout.sprites().values().stream()
                    .filter(sprite -> sprite.page() == pageIndex)
                    .toList();
            add(page.file(), page.sha256(), regions(sprites, ""), layout.premultiplied() && !page.holdsFields());
            String map = layout.normalMaps().get(index);
            if (map != null) {
                add(map, null, regions(sprites, options.get(NORMAL_MAP_SUFFIX).orElse(USUAL_MAP_SUFFIX)), false);
            }
        }
        if (layout.saysMore()) {
            findings.warn(Unpacker.ONLY_PIXELS);
        }
        FolderSettings none = new FolderSettings(List.of(), options, PackRules::check, findings);
        return new Sources(
                project.show(manifest),
                Variants.of(sources, Implied.variants(options)),
                Implied.variants(options),
                none,
                List.of(),
                findings.build());
    }

    private static List<SheetRegion> regions(List<Sprite> sprites, String suffix) {
        return sprites.stream()
                .map(sprite -> new SheetRegion(
                        sprite.name() + suffix,
                        0,
                        sprite.x(),
                        sprite.y(),
                        sprite.rotation(),
                        Orientation.UPRIGHT,
                        Mesh.NONE,
                        sprite.shape()))
                .toList();
    }

    private void add(String name, @Nullable Digest expected, List<SheetRegion> regions, boolean premultiplied) {
        Path file = PathNames.resolve(PathNames.parent(manifest), Names.lastPart(name));
        try {
            InputFile image = InputFile.of(name, project.show(file), file);
            if (expected != null && !expected.equals(image.digest())) {
                findings.warn(image.shownAs()
                        + " has changed since the manifest was written, so its sprites may be the wrong pixels.");
            }
            if (!regions.isEmpty()) {
                SheetPage page =
                        new SheetPage(project.show(manifest), new Size(0, 0), premultiplied, regions, List.of());
                sources.add(Picture.source(image, Names.withoutExtension(PathNames.fileName(manifest)), options, page));
            }
        } catch (IOException e) {
            findings.problem(BAD_ATLAS, project.show(file), FileErrors.reason(e));
        }
    }
}
