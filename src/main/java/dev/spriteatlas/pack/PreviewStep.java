package dev.spriteatlas.pack;

import dev.spriteatlas.graphics.atlas.Atlas;
import dev.spriteatlas.job.Host;
import dev.spriteatlas.options.PackOptions;
import dev.spriteatlas.pack.export.GeneratedCode;
import dev.spriteatlas.pack.preview.Preview;
import dev.spriteatlas.pack.preview.PreviewStatus;
import dev.spriteatlas.pack.preview.ShownVariant;
import dev.spriteatlas.pack.preview.SourcePictures;
import dev.spriteatlas.pack.source.Reads;
import dev.spriteatlas.store.publish.Output;
import dev.spriteatlas.store.publish.Staging;
import dev.spriteatlas.support.diagnostics.BadInputException;
import dev.spriteatlas.support.diagnostics.FileErrors;
import dev.spriteatlas.support.diagnostics.Findings;
import dev.spriteatlas.support.diagnostics.Outcome;
import dev.spriteatlas.support.diagnostics.Wording;
import dev.spriteatlas.support.files.PathNames;
import dev.spriteatlas.support.hash.Digest;
import dev.spriteatlas.support.names.Names;
import dev.spriteatlas.support.threads.Workers;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.stream.Collectors;

/** Stages the preview, if it is asked for, and tells one that is open how each bake went. */
final class PreviewStep {
    private final AtlasRequest request;
    private final boolean wanted;
    private final Host host;
    private final Reads reads;
    private Optional<Digest> staged = Optional.empty();

    PreviewStep(AtlasRequest request, Host host, Reads reads) {
        this.host = host;
        this.reads = reads;
        this.request = request;
        this.wanted = request.options().get(PackOptions.PREVIEW);
    }

    /** Runs a bake, and tells an open preview how it went. */
    Outcome follow(Workers.Work<Outcome> bake) throws IOException, BadInputException {
        try {
            Outcome outcome = bake.run();
            succeeded();
            return outcome;
        } catch (BadInputException e) {
            failed(e.report(host.log().wording()));
            throw e;
        } catch (IOException e) {
            failed("Could not finish: " + FileErrors.describe(e));
            throw e;
        } catch (RuntimeException | OutOfMemoryError e) {
            failed("Could not finish: " + e);
            throw e;
        }
    }

    /** With {@code force}, no picture of an earlier bake is used. */
    List<Output> stage(BakedVariants baked, Findings findings, Staging staging, boolean force) throws IOException {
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
                    variant.catalog(),
                    contents,
                    variant.encoded().hasDrafts()));
        }
        SourcePictures pictures = new SourcePictures(
                request.files().stateDirectory(), request.project().pluginVersion(), staging, reads.decoding(), force);
        Preview preview = new Preview(
                request.files(),
                request.options(),
                variants,
                GeneratedCode.constants(first, request.options()),
                pictures,
                findings.warnings().stream()
                        .map(warning -> warning.in(Wording.BARE))
                        .toList());
        pictures.save();
        staged = Optional.of(preview.bake());
        if (host.draft()) {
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

    private void succeeded() throws IOException {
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
    private void failed(String report) {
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
