package dev.spriteatlas.pack;

import dev.spriteatlas.format.manifest.AtlasFiles;
import dev.spriteatlas.format.manifest.PublishedAtlas;
import dev.spriteatlas.graphics.geometry.Scale;
import dev.spriteatlas.job.Host;
import dev.spriteatlas.job.JobRun;
import dev.spriteatlas.options.Implied;
import dev.spriteatlas.options.Options;
import dev.spriteatlas.pack.encode.EarlierPages;
import dev.spriteatlas.pack.encode.EncodingTools;
import dev.spriteatlas.pack.export.ExportStager;
import dev.spriteatlas.pack.export.Templates;
import dev.spriteatlas.pack.importers.Importers;
import dev.spriteatlas.pack.name.Catalogs;
import dev.spriteatlas.pack.plan.KeptManifests;
import dev.spriteatlas.pack.plan.OldLayout;
import dev.spriteatlas.pack.read.PiecePixels;
import dev.spriteatlas.pack.read.Read;
import dev.spriteatlas.pack.read.SourceReader;
import dev.spriteatlas.pack.source.Listing;
import dev.spriteatlas.pack.source.Reads;
import dev.spriteatlas.pack.source.Sources;
import dev.spriteatlas.store.cache.Summary;
import dev.spriteatlas.store.publish.Output;
import dev.spriteatlas.store.publish.Ownership;
import dev.spriteatlas.store.publish.Staging;
import dev.spriteatlas.support.diagnostics.BadInputException;
import dev.spriteatlas.support.diagnostics.Findings;
import dev.spriteatlas.support.diagnostics.Outcome;
import dev.spriteatlas.support.diagnostics.Words;
import java.io.IOException;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;

/** One build of one atlas: claim, import, name, lay out, draw, encode, export, publish. */
public final class Bake {
    private final AtlasRequest request;
    private final Options options;
    private final AtlasFiles files;
    private final Ownership ownership;
    private final Host host;
    private final Reads reads;
    private final PreviewStep preview;

    public Bake(AtlasRequest request, Ownership ownership, Host host) {
        this.request = request;
        this.options = request.options();
        this.files = request.files();
        this.ownership = ownership;
        this.host = host;
        this.reads = new Reads(host, files.stateDirectory());
        this.preview = new PreviewStep(request, host, reads);
    }

    /** With {@code force}, nothing is taken from the cache. */
    public Outcome run(boolean force) throws IOException, BadInputException {
        return JobRun.perform(request, ownership, host, force, run -> preview.follow(() -> bakeIfChanged(run, force)));
    }

    private Outcome bakeIfChanged(JobRun run, boolean force) throws IOException, BadInputException {
        List<Path> outputs = new ArrayList<>(request.firstOutputs());
        outputs.addAll(run.cache().ownedFiles());
        Inputs inputs = new Inputs(
                Listing.of(request.project(), options, outputs),
                new Templates(request.project(), request.templates()),
                new KeptManifests(options, files));
        if (run.isUpToDate(inputs.files(), inputs.findings())) {
            return run.repeatLastOutcome();
        }
        try (reads;
                Staging staging = new Staging(files.stateDirectory());
                PiecePixels pixels = new PiecePixels(reads, staging.newFile())) {
            return bake(run, inputs, force, staging, pixels);
        }
    }

    private Outcome bake(JobRun run, Inputs inputs, boolean force, Staging staging, PiecePixels pixels)
            throws IOException, BadInputException {
        ReusableWork earlier = ReusableWork.load(run.cache());
        Sources sources = Importers.claim(inputs.listing(), options, request.rule());
        SourceReader reader = new SourceReader(sources, earlier.imports(), pixels, run.workers());
        List<Read> imported = reader.read(sources.all());
        Catalogs catalogs = Catalogs.name(sources, imported, reader);

        Findings.Builder found = new Findings.Builder().add(sources.findings()).add(inputs.findings());
        Map<Scale, OldLayout> old = inputs.oldLayouts(host.draft() && Implied.hasLiveAtlas(options), found);
        found.add(ownership.check(imported.isEmpty() ? List.of() : request.knownOutputs()))
                .add(catalogs.findings());
        PlannedVariants planned = PlannedVariants.layOut(catalogs, old, request, found);
        found.build().tellHints(host.log());
        if (found.hasProblems()) {
            // So that the next try, with one file mended, decodes only that file.
            new ReusableWork(reader.reusable(), earlier.pageFiles()).save(run.cache());
            found.throwIfAny();
        }

        ExportStager exports = new ExportStager(request.exporters(), inputs.templates(), request.project(), staging);
        EarlierPages earlierPages =
                new EarlierPages(earlier.pageFiles(), run.cache().intactOutputs());
        EncodingTools tools = new EncodingTools(
                staging,
                run.workers(),
                host.libraries(),
                files.stateDirectory().resolve("natives"),
                host.log(),
                host.draft());
        BakedVariants baked = planned.drawEncodeAndExport(pixels, reads.budget(), earlierPages, tools, exports);
        found.add(baked.findings())
                .add(exports.checkPlaces(baked.outputs(), ownership))
                .throwIfAny();

        pixels.dropUnused();
        List<Output> outputs = new ArrayList<>(preview.stage(baked, found.build(), staging, force));
        outputs.addAll(baked.outputs());
        return publish(run, outputs, baked, reader, found.build());
    }

    private Outcome publish(
            JobRun run, List<Output> outputs, BakedVariants baked, SourceReader reader, Findings findings)
            throws IOException, BadInputException {
        ReusableWork reusable = new ReusableWork(reader.reusable(), baked.pageFiles());
        Summary summary = new Summary(
                baked.describe(),
                findings.warnings(),
                baked.isDraft(),
                reader.reusable().dependsOnJdk());
        String work = "measured " + Words.count(reader.filesDecoded(), "file") + ", " + baked.describeWork();
        // Saving at the same time makes a rebuild of one sprite among thousands 5% faster.
        return run.workers()
                .alongside(
                        () -> reusable.save(run.cache()),
                        () -> run.publish(outputs, new PublishedAtlas(files), summary, "Baked", work));
    }

    /** How often the bake has opened a source file for its pixels. */
    public int filesRead() {
        return reads.filesRead().get();
    }
}
