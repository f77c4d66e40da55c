package dev.spriteatlas.pack.measure;

import static java.util.Objects.requireNonNull;

import dev.spriteatlas.graphics.geometry.Scale;
import dev.spriteatlas.pack.pixels.PixelStore;
import dev.spriteatlas.pack.scan.Scan;
import dev.spriteatlas.pack.scan.SourceFile;
import dev.spriteatlas.store.input.InputFile;
import dev.spriteatlas.support.diagnostics.BadInputException;
import dev.spriteatlas.support.diagnostics.Findings;
import dev.spriteatlas.support.diagnostics.FormatException;
import dev.spriteatlas.support.threads.Workers;
import java.io.IOException;
import java.util.ArrayList;
import java.util.Collections;
import java.util.HashSet;
import java.util.Iterator;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.NavigableMap;
import java.util.Set;

/**
 * Finds the names, sizes, trim boxes and digests of all sprites. Decoding each new file here finds every bad one in one run.
 *
 * <p>Some files are measured again once others are known: a normal map whose cells must be found in its sprite, and a file with
 * a sprite that a line names.
 */
public final class Measurer {
    private final Scan scan;
    private final List<Scale> variants;
    private final Workers workers;
    private final FileMeasurer measurer;
    private final MeasurementCache reusable = new MeasurementCache();
    private final Set<InputFile> decoded = new HashSet<>();
    private final List<MeasuredFile> files = new ArrayList<>();

    /** The pixels that it decodes are left in the store, for drawing. */
    public Measurer(
            Scan scan,
            List<Scale> variants,
            MeasurementCache earlier,
            SourceReader reader,
            PixelStore pixels,
            Workers workers) {
        this.scan = scan;
        this.variants = variants;
        this.workers = workers;
        this.measurer = new FileMeasurer(earlier, reader, pixels, scan, variants);
    }

    public Measured measure() throws IOException, BadInputException {
        files.addAll(measure(scan.sources()));
        scan.checkCount(measurer.spriteCount());
        measureAgain(FoundCells.forNormalMaps(files));
        if (!scan.nameLines().isEmpty()) {
            measureAgain(NamedMarks.of(files, catalogs(new Findings.Builder()).values(), scan.nameLines()));
        }
        Findings.Builder findings = new Findings.Builder();
        Map<Scale, Catalog> catalogs = catalogs(findings);
        VariantNames.checkAlike(catalogs, findings);
        if (!scan.nameLines().isEmpty()) {
            catalogs.replaceAll((scale, catalog) -> NamedTiming.apply(catalog, scan.nameLines(), findings));
            // A file that could not be read lacks its names.
            if (!findings.hasProblems() && !scan.findings().hasProblems()) {
                scan.nameLines()
                        .warnOfUnused(
                                requireNonNull(catalogs.get(variants.get(0))).names(), findings);
            }
        }
        FoundCells.linesToPin(files).forEach(line -> findings.hint("cells=auto found " + line));
        IdleRecolours.warn(files, findings);
        UnnumberedCopies.warn(requireNonNull(catalogs.get(variants.get(0))), findings);
        return new Measured(Collections.unmodifiableMap(catalogs), reusable, decoded.size(), findings.build());
    }

    private List<MeasuredFile> measure(List<SourceFile> sources) throws IOException {
        List<MeasuredFile> measured = measurer.measure(sources, workers);
        for (MeasuredFile file : measured) {
            for (MeasuredFile.Use use : file.uses()) {
                reusable.put(use.source().recipe(), use.file(), use.measurement());
            }
            if (file.decoded()) {
                decoded.add(file.source().input());
            }
        }
        return measured;
    }

    /** Takes the new source for some of the files, by their indices. */
    private void measureAgain(NavigableMap<Integer, SourceFile> changed) throws IOException {
        if (!changed.isEmpty()) {
            Iterator<MeasuredFile> measured =
                    measure(List.copyOf(changed.values())).iterator();
            changed.keySet().forEach(index -> files.set(index, measured.next()));
        }
    }

    private Map<Scale, Catalog> catalogs(Findings.Builder findings) {
        Map<Scale, CatalogBuilder> builders = new LinkedHashMap<>();
        for (Scale variant : variants) {
            builders.put(variant, new CatalogBuilder(findings));
        }
        for (MeasuredFile file : files) {
            SourceFile source = file.source();
            for (MeasuredFile.Use use : file.uses()) {
                requireNonNull(builders.get(use.variant())).add(use.source(), use.measurement());
            }
            FormatException failure = file.failure();
            if (failure != null) {
                findings.problem(SourceReader.BAD_IMAGE, failure.placeIn(source.shownAs()), failure.reason());
            }
        }
        Map<Scale, Catalog> catalogs = new LinkedHashMap<>();
        for (Map.Entry<Scale, CatalogBuilder> builder : builders.entrySet()) {
            catalogs.put(builder.getKey(), builder.getValue().build());
        }
        return catalogs;
    }
}
