package dev.spriteatlas.pack.export;

import static dev.spriteatlas.options.PackOptions.FILTER;
import static dev.spriteatlas.options.PackOptions.PREMULTIPLY_ALPHA;

import dev.spriteatlas.format.manifest.AtlasFiles;
import dev.spriteatlas.format.manifest.Manifest;
import dev.spriteatlas.graphics.atlas.Atlas;
import dev.spriteatlas.graphics.atlas.NormalMap;
import dev.spriteatlas.graphics.atlas.Page;
import dev.spriteatlas.graphics.atlas.PageFile;
import dev.spriteatlas.graphics.atlas.Texture;
import dev.spriteatlas.options.Options;
import dev.spriteatlas.pack.encode.Encoded;
import dev.spriteatlas.pack.plan.Plan;
import dev.spriteatlas.store.publish.Output;
import dev.spriteatlas.store.publish.Staging;
import dev.spriteatlas.support.diagnostics.Findings;
import dev.spriteatlas.support.names.Names;
import java.io.IOException;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;

/** Stages every file that describes an atlas: code, exports and, last, the manifest. */
public final class AtlasDescriber {
    private final Options options;
    private final AtlasFiles files;
    private final Staging staging;
    private final ExportStager exports;
    private final List<Output> outputs = new ArrayList<>();
    private final Findings.Builder findings = new Findings.Builder();

    private AtlasDescriber(Options options, AtlasFiles files, Staging staging, ExportStager exports) {
        this.exports = exports;
        this.options = options;
        this.files = files;
        this.staging = staging;
    }

    public static Exported export(
            Plan plan,
            Encoded encoded,
            boolean draft,
            Options options,
            AtlasFiles files,
            Staging staging,
            ExportStager exports)
            throws IOException {
        return new AtlasDescriber(options, files, staging, exports).export(plan, encoded, draft);
    }

    private Exported export(Plan plan, Encoded encoded, boolean draft) throws IOException {
        Atlas atlas = new Atlas(
                Names.lastPart(files.baseName()),
                files.scale(),
                files.variants(),
                options.get(PREMULTIPLY_ALPHA),
                options.get(FILTER),
                plan.pages().stream().map(page -> page.options().get(FILTER)).toList(),
                filesOf(encoded, Page.class),
                filesOf(encoded, NormalMap.class),
                filesOf(encoded, Texture.class),
                plan.sprites(),
                plan.animations(),
                plan.data());
        // The names are the same in all variants.
        if (files.scale().equals(files.variants().get(0))) {
            outputs.addAll(GeneratedCode.stage(atlas, options, files, staging, findings));
        }
        if (atlas.pages().isEmpty()) {
            return new Exported(atlas, List.copyOf(outputs), Optional.empty(), findings.build());
        }

        Manifest manifest = Manifest.of(atlas, exports.stage(atlas, files, outputs, findings), draft);
        outputs.add(staging.text(files.manifest(), manifest.text()));
        return new Exported(atlas, List.copyOf(outputs), Optional.of(manifest.hash()), findings.build());
    }

    private static <T extends PageFile> List<T> filesOf(Encoded encoded, Class<T> type) {
        List<T> found = new ArrayList<>();
        for (PageFile file : encoded.files()) {
            if (type.isInstance(file)) {
                found.add(type.cast(file));
            }
        }
        return found;
    }
}
