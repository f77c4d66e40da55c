package dev.spriteatlas.pack;

import dev.spriteatlas.format.manifest.AtlasFiles;
import dev.spriteatlas.graphics.geometry.Scale;
import dev.spriteatlas.options.Options;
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
import dev.spriteatlas.pack.measure.Catalog;
import dev.spriteatlas.pack.measure.Measured;
import dev.spriteatlas.pack.measure.Measurer;
import dev.spriteatlas.pack.measure.SourceReader;
import dev.spriteatlas.pack.pixels.PixelStore;
import dev.spriteatlas.pack.plan.Plan;
import dev.spriteatlas.pack.plan.Planner;
import dev.spriteatlas.pack.scan.Listing;
import dev.spriteatlas.pack.scan.Scan;
import dev.spriteatlas.pack.scan.SpriteScanner;
import dev.spriteatlas.store.cache.Glance;
import dev.spriteatlas.store.cache.Inputs;
import dev.spriteatlas.store.cache.JobCache;
import dev.spriteatlas.store.cache.LastBuildFile;
import dev.spriteatlas.store.cache.Outputs;
import dev.spriteatlas.store.cache.Summary;
import dev.spriteatlas.store.publish.BuildLock;
import dev.spriteatlas.store.publish.ExclusiveBuild;
import dev.spriteatlas.store.publish.Journal;
import dev.spriteatlas.store.publish.Output;
import dev.spriteatlas.store.publish.Ownership;
import dev.spriteatlas.store.publish.Publisher;
import dev.spriteatlas.store.publish.Staging;
import dev.spriteatlas.support.diagnostics.BadInputException;
import dev.spriteatlas.support.diagnostics.Findings;
import dev.spriteatlas.support.diagnostics.Outcome;
import dev.spriteatlas.support.diagnostics.Words;
import dev.spriteatlas.support.threads.MemoryBudget;
import dev.spriteatlas.support.threads.Workers;
import java.io.IOException;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.Collection;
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
    private final SourceReader reader;
    private final Workers workers;
    private final PreviewStep preview;
    private final long started = System.nanoTime();

    /** What is known when a bake finds that it has work to do. */
    private record Start(
            Scan scan,
            Templates templates,
            Inputs inputs,
            JobCache cache,
            JobCache.Status status,
            Publisher publisher) {}

    public Bake(AtlasRequest request, Ownership ownership, Host host) {
        this.request = request;
        this.options = request.options();
        this.files = request.files();
        this.ownership = ownership;
        this.host = host;
        this.preview = new PreviewStep(request, host.draft());
        this.budget = new MemoryBudget(host.heap());
        this.reader = new SourceReader(budget);
        this.workers = new Workers(request.threads(), request.name(), host.log());
    }

    /** With {@code force}, nothing is taken from the cache. */
    public Outcome run(boolean force) throws IOException, BadInputException {
        return ExclusiveBuild.run(request.project(), List.of(files.stateDirectory()), host.log(), locks -> {
            try {
                Outcome outcome = attempt(locks, force);
                preview.succeeded();
                return outcome;
            } catch (BadInputException e) {
                preview.failed(e.report(host.log().wording()));
                throw e;
            }
        });
    }

    private Outcome attempt(List<BuildLock> locks, boolean force) throws IOException, BadInputException {
        LastBuildFile lastBuild = new LastBuildFile(request.project(), files.stateDirectory());
        Templates templates = new Templates(request.project(), request.templates());
        Listing listing =
                workers.alongside(() -> lastBuild.readAhead(force), () -> Listing.of(request.project(), options));
        JobCache cache = new JobCache(request.project(), lastBuild, request.settings(), workers);
        Glance glance = templates.glanceWith(listing);
        Optional<JobCache.Status> untouched = force ? Optional.empty() : cache.checkAt(glance, host.draft());
        if (untouched.isPresent()) {
            return upToDate(untouched.get(), Findings.NONE);
        }
        Scan scan = templates.addTo(SpriteScanner.scan(listing, options, request.rule()));
        Inputs inputs = new Inputs(
                scan.inputs(),
                scan.findings().hasProblems() ? Glance.NONE : glance,
                scan.findings().warnings());
        JobCache.Status status = cache.check(inputs, force, host.draft());
        if (status.current().isPresent()) {
            return upToDate(status, scan.findings());
        }
        Publisher publisher = new Publisher(
                new Journal(request.project(), files.stateDirectory()), ownership, locks, status.intactOutputs());
        try (Staging staging = new Staging(files.stateDirectory());
                PixelStore pixels = new PixelStore(budget.forKeptPixels(), staging.newFile())) {
            return rebuild(new Start(scan, templates, inputs, cache, status, publisher), staging, pixels);
        }
    }

    private Outcome upToDate(JobCache.Status status, Findings ofScan) throws IOException, BadInputException {
        Summary summary = status.current().orElseThrow();
        Findings.Builder findings = new Findings.Builder().add(ofScan);
        summary.warnings().forEach(findings::warn);
        findings.add(ownership.check(status.intactOutputs().keySet())).throwIfAny();
        return outcome(false, summary, "");
    }

    private Outcome rebuild(Start start, Staging staging, PixelStore pixels) throws IOException, BadInputException {
        ReusableWork earlier = ReusableWork.load(start.cache());

        Measured measured =
                new Measurer(earlier.measurements(), reader, pixels).measure(start.scan(), files.variants(), workers);
        Map<Scale, Plan> plans = new LinkedHashMap<>();
        for (Map.Entry<Scale, Catalog> variant : measured.catalogs().entrySet()) {
            plans.put(
                    variant.getKey(),
                    Planner.layOut(
                            variant.getValue(), options, request.exporters().demands()));
        }
        Findings findings = checkBeforeDrawing(start.scan(), measured, plans.values());
        if (start.scan().findings().hasProblems() || findings.hasProblems()) {
            // So that the next try, with one file mended, decodes only that file.
            new ReusableWork(measured.reusable(), earlier.pageFiles()).save(start.cache());
            start.scan().findings().plus(findings).throwIfAny();
        }

        EarlierPages earlierPages =
                new EarlierPages(earlier.pageFiles(), start.status().intactOutputs());
        ExportStager exports = new ExportStager(request.exporters(), start.templates(), request.project(), staging);
        BakedVariants baked =
                drawEncodeAndExport(plans, new SpritePixels(reader, pixels), earlierPages, staging, exports);
        findings = findings.plus(baked.findings()).plus(exports.checkPlaces(baked.outputs(), ownership));
        findings.throwIfAny();

        List<Output> outputs = new ArrayList<>(preview.stage(baked, measured, staging));
        outputs.addAll(baked.outputs());
        ReusableWork reusable = new ReusableWork(measured.reusable(), baked.pageFiles());
        Outputs published = workers.alongside(
                () -> reusable.save(start.cache()),
                () -> start.publisher()
                        .publish(outputs, files.listedFiles(outputs), file -> spare(file, start.cache())));

        Summary summary = new Summary(baked.describe(), findings.warnings(), baked.isDraft());
        start.cache()
                .saveBuild(
                        start.inputs(), published, summary, measured.reusable().dependsOnJdk());
        String work = "measured " + Words.count(measured.filesDecoded(), "file") + ", " + baked.describeWork();
        return outcome(
                true,
                summary.after(start.inputs().warnings()),
                " (" + start.status().reason() + "; " + work + ")");
    }

    /** If the manifest has changed too, the file is from a bake elsewhere, as after a pull. */
    private boolean spare(Path obsolete, JobCache cache) throws IOException {
        boolean edited = cache.wasEdited(obsolete) && !cache.wasEdited(files.manifest());
        if (edited) {
            host.log()
                    .warn(request.project().show(obsolete)
                            + " is no longer written. It stays, since it has been edited.");
        }
        return edited;
    }

    /** All that can be known before the slow steps, so that one run names it together. */
    private Findings checkBeforeDrawing(Scan scan, Measured measured, Collection<Plan> plans) throws IOException {
        Findings.Builder findings = new Findings.Builder()
                .add(ownership.check(scan.sources().isEmpty() ? List.of() : request.knownOutputs()))
                .add(measured.findings());
        for (Catalog catalog : measured.catalogs().values()) {
            findings.add(request.exporters().checkNames(catalog));
        }
        for (Plan plan : plans) {
            findings.add(plan.findings()).add(PageEncoder.check(plan, options));
        }
        return findings.build();
    }

    private BakedVariants drawEncodeAndExport(
            Map<Scale, Plan> plans, SpritePixels sprites, EarlierPages earlier, Staging staging, ExportStager exports)
            throws IOException, BadInputException {
        List<BakedVariants.Variant> variants = new ArrayList<>();
        for (Map.Entry<Scale, Plan> variant : plans.entrySet()) {
            Plan plan = variant.getValue();
            AtlasFiles names = files.at(variant.getKey());
            Drawing drawing = new Drawing(plan, options, sprites, budget, staging::newFile);
            Encoded encoded = PageEncoder.encode(drawing, options, names, earlier, tools(staging));
            Exported exported = AtlasDescriber.export(plan, encoded, options, names, staging, exports);
            variants.add(new BakedVariants.Variant(request.shown(variant.getKey()), plan, encoded, exported));
        }
        return new BakedVariants(variants);
    }

    private EncodingTools tools(Staging staging) {
        return new EncodingTools(
                staging,
                workers,
                host.libraries(),
                files.stateDirectory().resolve("natives"),
                host.log(),
                host.draft());
    }

    private Outcome outcome(boolean rebuilt, Summary summary, String why) {
        return new Outcome(
                rebuilt,
                (rebuilt ? "Baked " : "Up to date ") + summary.description() + ", " + Words.timeSince(started) + why,
                summary.warnings());
    }

    /** How often it has opened a source file for its pixels. */
    public int filesRead() {
        return reader.filesRead();
    }
}
