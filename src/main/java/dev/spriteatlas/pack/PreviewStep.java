package dev.spriteatlas.pack;

import static java.util.Objects.requireNonNull;

import dev.spriteatlas.format.source.artwork.Decoding;
import dev.spriteatlas.graphics.atlas.Atlas;
import dev.spriteatlas.options.PackOptions;
import dev.spriteatlas.pack.export.GeneratedJava;
import dev.spriteatlas.pack.measure.Catalog;
import dev.spriteatlas.pack.measure.Measured;
import dev.spriteatlas.pack.preview.Preview;
import dev.spriteatlas.pack.preview.PreviewStatus;
import dev.spriteatlas.pack.preview.ShownVariant;
import dev.spriteatlas.pack.preview.SourcePictures;
import dev.spriteatlas.store.publish.Output;
import dev.spriteatlas.store.publish.Staging;
import dev.spriteatlas.support.files.PathNames;
import dev.spriteatlas.support.hash.Digest;
import dev.spriteatlas.support.names.Names;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.stream.Collectors;

/** Stages the preview, if it is asked for, and tells one that is open how each bake went. */
final class PreviewStep {
    private final AtlasRequest request;
    private final boolean wanted;
    private final boolean watched;
    private Optional<Digest> staged = Optional.empty();

    PreviewStep(AtlasRequest request, boolean watched) {
        this.watched = watched;
        this.request = request;
        this.wanted = request.options().get(PackOptions.PREVIEW);
    }

    List<Output> stage(BakedVariants baked, Measured measured, Staging staging, Decoding decoding) throws IOException {
        Atlas first = baked.variants().get(0).exported().atlas();
        if (!wanted || first.pages().isEmpty()) {
            return List.of();
        }
        List<ShownVariant> variants = new ArrayList<>();
        for (BakedVariants.Variant variant : baked.variants()) {
            Atlas atlas = variant.exported().atlas();
            Map<String, Path> contents = new HashMap<>();
            variant.encoded()
                    .outputs()
                    .forEach(page -> contents.put(
                            Names.normalize(PathNames.fileName(page.target())),
                            page.content().path()));
            variants.add(new ShownVariant(
                    atlas,
                    variant.plan(),
                    requireNonNull(measured.catalogs().get(atlas.scale())),
                    contents,
                    variant.encoded().hasDrafts()));
        }
        SourcePictures pictures = new SourcePictures(
                request.files().stateDirectory(),
                request.project().pluginVersion(),
                staging,
                decoding,
                reusedNothing(measured));
        Preview preview = new Preview(
                request.files(),
                request.options(),
                variants,
                GeneratedJava.constants(first, request.options()),
                pictures);
        pictures.save();
        staged = Optional.of(preview.bake());
        if (watched) {
            Set<Path> newFiles = baked.outputs().stream()
                    .filter(output -> !output.isKept())
                    .map(output -> output.content().path())
                    .collect(Collectors.toCollection(pictures::newFiles));
            new PreviewStatus(request.files())
                    .offerUpdate(staging.write(out -> preview.writeUpdateTo(out, newFiles))
                            .path());
        }
        return List.of(new Output(request.files().preview(), staging.write(preview::writeTo)));
    }

    /** So that a forced bake decodes the preview's pictures again too. */
    private static boolean reusedNothing(Measured measured) {
        Set<String> sources = new HashSet<>();
        for (Catalog catalog : measured.catalogs().values()) {
            catalog.sprites().forEach(sprite -> sources.add(sprite.source().shownAs()));
        }
        return measured.filesDecoded() >= sources.size();
    }

    void succeeded() throws IOException {
        PreviewStatus status = new PreviewStatus(request.files());
        if (staged.isPresent()) {
            status.baked(staged.get());
        } else if (wanted && Files.exists(request.files().preview())) {
            status.report("");
        } else {
            // The preview was turned off or has no sprites left, but one may still be open.
            status.withdraw();
        }
    }

    /** Never throws, which would hide the failure that it reports. */
    void failed(String report) {
        if (wanted) {
            PreviewStatus status = new PreviewStatus(request.files());
            try {
                status.report(report);
            } catch (IOException diskFull) {
                status.withdraw();
            }
        }
    }
}
