package dev.spriteatlas.pack;

import static java.util.Objects.requireNonNull;

import dev.spriteatlas.format.manifest.AtlasFiles;
import dev.spriteatlas.format.manifest.PublishedAtlas;
import dev.spriteatlas.format.source.webp.LibWebp;
import dev.spriteatlas.graphics.geometry.Scale;
import dev.spriteatlas.job.Host;
import dev.spriteatlas.job.JobRun;
import dev.spriteatlas.options.Options;
import dev.spriteatlas.options.PackOptions;
import dev.spriteatlas.pack.draw.Drawing;
import dev.spriteatlas.pack.draw.SpritePixels;
import dev.spriteatlas.pack.encode.EarlierPages;
import dev.spriteatlas.pack.encode.Encoded;
import dev.spriteatlas.pack.encode.EncodingTools;
import dev.spriteatlas.pack.encode.PageEncoder;
import dev.spriteatlas.pack.export.AtlasDescriber;
import dev.spriteatlas.pack.export.ExportStager;
import dev.spriteatlas.pack.export.Exported;
import dev.spriteatlas.pack.export.Templates;
import dev.spriteatlas.pack.fonts.FontMaker;
import dev.spriteatlas.pack.fonts.Fonts;
import dev.spriteatlas.pack.fonts.Translations;
import dev.spriteatlas.pack.measure.Catalog;
import dev.spriteatlas.pack.measure.Measured;
import dev.spriteatlas.pack.measure.Measurer;
import dev.spriteatlas.pack.measure.SourceReader;
import dev.spriteatlas.pack.pixels.PixelStore;
import dev.spriteatlas.pack.plan.KeptManifests;
import dev.spriteatlas.pack.plan.OldLayout;
import dev.spriteatlas.pack.plan.Plan;
import dev.spriteatlas.pack.plan.Planner;
import dev.spriteatlas.pack.scan.Listing;
import dev.spriteatlas.pack.scan.Scan;
import dev.spriteatlas.pack.scan.SpriteScanner;
import dev.spriteatlas.store.cache.Summary;
import dev.spriteatlas.store.publish.Output;
import dev.spriteatlas.store.publish.Ownership;
import dev.spriteatlas.store.publish.Staging;
import dev.spriteatlas.support.diagnostics.BadInputException;
import dev.spriteatlas.support.diagnostics.FileErrors;
import dev.spriteatlas.support.diagnostics.Findings;
import dev.spriteatlas.support.diagnostics.Outcome;
import dev.spriteatlas.support.diagnostics.Words;
import dev.spriteatlas.support.threads.MemoryBudget;
import java.io.IOException;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.Collection;
import java.util.HashMap;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;

/** One build of one atlas: scan, measure, lay out, draw, encode, export, publish. */
public final class Bake {
    private final AtlasRequest request;
    private final Options options;
    private final AtlasFiles files;
    private final Ownership ownership;
    private final Host host;
    private final MemoryBudget budget;
    private final LibWebp webp;
    private final SourceReader reader;
    private final PreviewStep preview;

    public Bake(AtlasRequest request, Ownership ownership, Host host) {
        this.request = request;
        this.options = request.options();
        this.files = request.files();
        this.ownership = ownership;
        this.host = host;
        this.preview = new PreviewStep(request, host.draft());
        this.budget = new MemoryBudget(host.heap());
        this.webp = new LibWebp(host.libraries(), files.stateDirectory().resolve("webp"));
        this.reader = new SourceReader(budget, webp);
    }

    /** With {@code force}, nothing is taken from the cache. */
    public Outcome run(boolean force) throws IOException, BadInputException {
        return JobRun.perform(request, ownership, host, force, run -> {
            try {
                Outcome outcome = bakeIfChanged(run, force);
                preview.succeeded();
                return outcome;
            } catch (BadInputException e) {
                preview.failed(e.report(host.log().wording()));
                throw e;
            } catch (IOException e) {
                preview.failed("Could not finish: " + FileErrors.describe(e));
                throw e;
            } catch (RuntimeException | OutOfMemoryError e) {
                preview.failed("Could not finish: " + e);
                throw e;
            }
        });
    }

    private Outcome bakeIfChanged(JobRun run, boolean force) throws IOException, BadInputException {
        List<Path> outputs = new ArrayList<>(request.firstOutputs());
        outputs.addAll(run.cache().ownedFiles());
        Listing listing = Listing.of(request.project(), options, outputs);
        Templates templates = new Templates(request.project(), request.templates());
        Inputs inputs = new Inputs(
                listing, templates, new KeptManifests(options, files), new Translations(request.project(), options));
        if (run.isUpToDate(inputs.files(), listing.findings().plus(inputs.findings()))) {
            return run.repeatLastOutcome();
        }
        try (webp;
                Staging staging = new Staging(files.stateDirectory());
                PixelStore pixels = new PixelStore(budget.forKeptPixels(), staging.newFile())) {
            return bake(run, inputs, force, staging, pixels);
        }
    }

    private Outcome bake(JobRun run, Inputs inputs, boolean force, Staging staging, PixelStore pixels)
            throws IOException, BadInputException {
        ReusableWork earlier = ReusableWork.load(run.cache());

        Scan scan = SpriteScanner.scan(inputs.listing(), options, request.rule());
        Fonts fonts = new FontMaker(files, host, reader).make(scan.fonts(), options, inputs.translations(), force);
        Measured measured = new Measurer(
                        scan.plus(fonts.sprites()),
                        files.variants(),
                        earlier.measurements(),
                        reader,
                        pixels,
                        run.workers())
                .measure()
                .with(fonts.metrics(), fonts.findings());
        Findings.Builder ofInputs = new Findings.Builder().add(scan.findings()).add(inputs.findings());
        Map<Scale, OldLayout> old = new HashMap<>(inputs.kept().read(ofInputs));
        if (host.draft() && PackOptions.hasLiveAtlas(options)) {
            old.putAll(inputs.kept().lastPublished());
        }
        Map<Scale, Plan> plans = layOut(measured, old);
        Findings findings = ofInputs.build().plus(check(scan, measured, plans.values()));
        findings.tellHints(host.log());
        if (findings.hasProblems()) {
            // So that the next try, with one file mended, decodes only that file.
            new ReusableWork(measured.reusable(), earlier.pageFiles()).save(run.cache());
            findings.throwIfAny();
        }

        SpritePixels sprites = new SpritePixels(reader, pixels);
        EarlierPages earlierPages =
                new EarlierPages(earlier.pageFiles(), run.cache().intactOutputs());
        ExportStager exports = new ExportStager(request.exporters(), inputs.templates(), request.project(), staging);
        List<BakedVariants.Variant> variants = new ArrayList<>();
        for (Scale scale : files.variants()) {
            Plan plan = requireNonNull(plans.get(scale));
            Drawing drawing = new Drawing(plan, options, sprites, budget, staging::newFile);
            Encoded encoded = PageEncoder.encode(drawing, options, files.at(scale), earlierPages, tools(run, staging));
            Optional<OldLayout> kept = Optional.ofNullable(old.get(scale));
            boolean draft =
                    encoded.hasDrafts() || kept.filter(OldLayout::isDraft).isPresent();
            Exported exported = AtlasDescriber.export(plan, encoded, draft, options, files.at(scale), staging, exports);
            variants.add(new BakedVariants.Variant(request.shown(scale), plan, encoded, exported, kept, draft));
        }
        BakedVariants baked = new BakedVariants(variants);
        findings = findings.plus(baked.findings()).plus(exports.checkPlaces(baked.outputs(), ownership));
        findings.throwIfAny();

        return publish(run, baked, measured, findings, staging);
    }

    private Map<Scale, Plan> layOut(Measured measured, Map<Scale, OldLayout> old) {
        Map<Scale, Plan> plans = new LinkedHashMap<>();
        measured.catalogs()
                .forEach((scale, catalog) -> plans.put(
                        scale,
                        Planner.layOut(
                                catalog, options, request.exporters().demands(), Optional.ofNullable(old.get(scale)))));
        return plans;
    }

    /** Finds all that can be known before the slow steps, so that one run names it together. */
    private Findings check(Scan scan, Measured measured, Collection<Plan> plans) throws IOException {
        Findings.Builder findings = new Findings.Builder()
                .add(ownership.check(
                        scan.sources().isEmpty() && scan.fonts().isEmpty() ? List.of() : request.knownOutputs()))
                .add(measured.findings());
        for (Catalog catalog : measured.catalogs().values()) {
            findings.add(request.exporters().checkNames(catalog));
        }
        for (Plan plan : plans) {
            findings.add(plan.findings()).add(PageEncoder.check(plan, options));
        }
        return findings.build();
    }

    private EncodingTools tools(JobRun run, Staging staging) {
        Path natives = files.stateDirectory().resolve("natives");
        return new EncodingTools(staging, run.workers(), host.libraries(), natives, host.log(), host.draft());
    }

    private Outcome publish(JobRun run, BakedVariants baked, Measured measured, Findings findings, Staging staging)
            throws IOException, BadInputException {
        List<Output> outputs = new ArrayList<>(preview.stage(baked, measured, staging, reader.decoding()));
        outputs.addAll(baked.outputs());
        ReusableWork reusable = new ReusableWork(measured.reusable(), baked.pageFiles());

        Summary summary = new Summary(
                baked.describe(),
                findings.warnings(),
                baked.isDraft(),
                measured.reusable().dependsOnJdk());
        String work = "measured " + Words.count(measured.filesDecoded(), "file") + ", " + baked.describeWork();
        // Saving at the same time makes a rebuild of one sprite among thousands 5% faster.
        return run.workers()
                .alongside(
                        () -> reusable.save(run.cache()),
                        () -> run.publish(outputs, new PublishedAtlas(files), summary, "Baked", work));
    }

    /** How often the bake has opened a source file for its pixels. */
    public int filesRead() {
        return reader.filesRead();
    }
}
