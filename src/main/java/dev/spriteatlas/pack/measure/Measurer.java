package dev.spriteatlas.pack.measure;

import static java.util.Objects.requireNonNull;

import dev.spriteatlas.graphics.geometry.Scale;
import dev.spriteatlas.options.AlsoRead;
import dev.spriteatlas.pack.pixels.PixelStore;
import dev.spriteatlas.pack.scan.Recipe;
import dev.spriteatlas.pack.scan.Scan;
import dev.spriteatlas.pack.scan.SourceFile;
import dev.spriteatlas.pack.scan.UnreadFile;
import dev.spriteatlas.support.diagnostics.BadInputException;
import dev.spriteatlas.support.diagnostics.FileErrors;
import dev.spriteatlas.support.diagnostics.Findings;
import dev.spriteatlas.support.diagnostics.FormatException;
import dev.spriteatlas.support.diagnostics.Limits;
import dev.spriteatlas.support.hash.Digest;
import dev.spriteatlas.support.threads.Workers;
import java.io.IOException;
import java.util.ArrayList;
import java.util.Collections;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.concurrent.atomic.AtomicLong;

/** Finds the sizes, trim boxes and digests of all sprites. Decoding each new file here finds every bad one in one run. */
public final class Measurer {
    private final MeasurementCache earlier;
    private final SourceReader reader;
    private final PixelStore pixels;
    private final AtomicLong sprites = new AtomicLong();

    private sealed interface Result {}

    /** With a measurement for each of the variants that the file is the source of. */
    private record Success(Digest file, List<Use> uses, List<Measurement> measurements, boolean decoded)
            implements Result {}

    private record Use(Scale variant, SourceFile source) {}

    private record Failure(FormatException cause) implements Result {}

    /** The pixels that it decodes are left in the store, for drawing. */
    public Measurer(MeasurementCache earlier, SourceReader reader, PixelStore pixels) {
        this.earlier = earlier;
        this.reader = reader;
        this.pixels = pixels;
    }

    public Measured measure(Scan scan, List<Scale> variants, Workers workers) throws IOException, BadInputException {
        SourceChoice choice = new SourceChoice(scan.sources(), variants);
        List<Result> results = workers.map(
                "files measured",
                scan.sources(),
                source -> measure(source, choice.variantsFrom(source), variants.get(0)));
        scan.checkCount(sprites.get());

        Findings.Builder findings = new Findings.Builder();
        Map<Scale, CatalogBuilder> builders = new LinkedHashMap<>();
        for (Scale variant : variants) {
            builders.put(variant, new CatalogBuilder(findings));
        }
        MeasurementCache reusable = new MeasurementCache();
        UnreadFiles unread = new UnreadFiles(scan.unread());
        int decoded = 0;
        for (int i = 0; i < results.size(); i++) {
            SourceFile source = scan.sources().get(i);
            if (results.get(i) instanceof Success success) {
                for (int use = 0; use < success.uses().size(); use++) {
                    SourceFile scaled = success.uses().get(use).source();
                    Measurement measurement = success.measurements().get(use);
                    reusable.put(scaled.recipe(), success.file(), measurement);
                    requireNonNull(builders.get(success.uses().get(use).variant()))
                            .add(scaled, measurement);
                    if (use == 0 && measurement.hasUnreadFrames()) {
                        unread.add(new UnreadFile(source.input(), AlsoRead.FRAMES, source.options()));
                    }
                }
                decoded += success.decoded() ? 1 : 0;
            } else if (results.get(i) instanceof Failure failure) {
                findings.problem(
                        SourceReader.BAD_IMAGE,
                        failure.cause().placeIn(source.shownAs()),
                        failure.cause().reason());
            }
        }
        unread.warn(findings);
        Map<Scale, Catalog> catalogs = new LinkedHashMap<>();
        for (Map.Entry<Scale, CatalogBuilder> builder : builders.entrySet()) {
            catalogs.put(builder.getKey(), builder.getValue().build());
        }
        VariantNames.checkAlike(catalogs, findings);
        return new Measured(Collections.unmodifiableMap(catalogs), reusable, decoded, findings.build());
    }

    /** Sprites count towards the limit once, in the first variant. */
    private Result measure(SourceFile source, List<Scale> variants, Scale first) throws IOException {
        List<Use> uses = new ArrayList<>(variants.size());
        List<Recipe> sizes = new ArrayList<>(variants.size());
        for (Scale variant : variants) {
            SourceFile scaled = source.at(variant);
            uses.add(new Use(variant, scaled));
            sizes.add(scaled.recipe());
        }
        boolean counts = variants.contains(first);
        // With nothing to look up, hashing would only read the file twice.
        if (!earlier.isEmpty() || uses.isEmpty()) {
            Digest file;
            try {
                file = source.input().digest();
            } catch (IOException e) {
                return new Failure(new FormatException(FileErrors.reason(e), e));
            }
            List<Measurement> cached = earlier.getAll(sizes, file);
            if (cached != null) {
                sprites.addAndGet(counts ? cached.get(0).sprites().size() : 0);
                return new Success(file, uses, cached, false);
            }
        }
        try {
            return reader.open(source, sizes, cutter -> {
                source.input().wasRead(cutter.file());
                sprites.addAndGet(counts ? cutter.spriteCount() : 0);
                return new Success(cutter.file(), uses, cutAll(cutter, sizes.size()), true);
            });
        } catch (FormatException e) {
            return new Failure(e);
        }
    }

    private List<Measurement> cutAll(SpriteCutter cutter, int sizes) throws IOException, FormatException {
        int count = cutter.spriteCount();
        List<List<SpriteMetrics>> bySize = new ArrayList<>(sizes);
        for (int size = 0; size < sizes; size++) {
            bySize.add(new ArrayList<>(1));
        }
        // Past the limit the bake is refused anyway, and should be soon.
        for (int i = 0; i < count && sprites.get() <= Limits.SPRITES; i++) {
            List<SpriteCutter.Cut> cuts = cutter.cut(i);
            for (int size = 0; size < sizes; size++) {
                keep(cuts.get(size), count > 1);
                bySize.get(size).add(cuts.get(size).metrics());
            }
        }
        List<Measurement> measurements = new ArrayList<>(sizes);
        for (List<SpriteMetrics> metrics : bySize) {
            measurements.add(cutter.measurement(metrics));
        }
        return measurements;
    }

    private void keep(SpriteCutter.Cut cut, boolean costlyToDecodeAgain) throws IOException {
        if (costlyToDecodeAgain) {
            pixels.put(cut.metrics().pixels(), cut.content());
        } else {
            pixels.offer(cut.metrics().pixels(), cut.content());
        }
    }
}
