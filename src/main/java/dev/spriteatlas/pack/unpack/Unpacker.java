package dev.spriteatlas.pack.unpack;

import static dev.spriteatlas.options.PackOptions.CHARACTERS_FROM;
import static dev.spriteatlas.options.PackOptions.DIRECTION;
import static dev.spriteatlas.options.PackOptions.FAIL_IF_EMPTY;
import static dev.spriteatlas.options.PackOptions.FILTER;
import static dev.spriteatlas.options.PackOptions.FONT_SIZES;
import static dev.spriteatlas.options.PackOptions.FRAME_DURATION;
import static dev.spriteatlas.options.PackOptions.GLYPHS;
import static dev.spriteatlas.options.PackOptions.MERGE_DUPLICATES;
import static dev.spriteatlas.options.PackOptions.NORMAL_MAP_SUFFIX;
import static dev.spriteatlas.options.PackOptions.OUTPUT_DIRECTORY;
import static dev.spriteatlas.options.PackOptions.PIVOT;
import static dev.spriteatlas.options.PackOptions.REPEAT;
import static dev.spriteatlas.options.PackOptions.SEQUENCE_SEPARATORS;
import static dev.spriteatlas.options.PackOptions.SOURCE_DIRECTORY;
import static dev.spriteatlas.options.PackOptions.THREADS;
import static dev.spriteatlas.options.PackOptions.TRIM;
import static dev.spriteatlas.options.PackOptions.TRIM_THRESHOLD;

import dev.spriteatlas.format.manifest.ManifestListing;
import dev.spriteatlas.format.source.webp.LibWebp;
import dev.spriteatlas.job.Host;
import dev.spriteatlas.options.Option;
import dev.spriteatlas.options.Options;
import dev.spriteatlas.options.PackOptions;
import dev.spriteatlas.options.PackRules;
import dev.spriteatlas.options.Step;
import dev.spriteatlas.pack.draw.SpritePixels;
import dev.spriteatlas.pack.measure.Catalog;
import dev.spriteatlas.pack.measure.Measured;
import dev.spriteatlas.pack.measure.MeasurementCache;
import dev.spriteatlas.pack.measure.Measurer;
import dev.spriteatlas.pack.measure.SourceReader;
import dev.spriteatlas.pack.pixels.PixelStore;
import dev.spriteatlas.pack.scan.Listing;
import dev.spriteatlas.pack.scan.LoneFile;
import dev.spriteatlas.pack.scan.Scan;
import dev.spriteatlas.pack.scan.SourceFile;
import dev.spriteatlas.pack.scan.SpriteScanner;
import dev.spriteatlas.store.Project;
import dev.spriteatlas.support.diagnostics.BadInputException;
import dev.spriteatlas.support.diagnostics.Findings;
import dev.spriteatlas.support.diagnostics.Message;
import dev.spriteatlas.support.diagnostics.Outcome;
import dev.spriteatlas.support.diagnostics.ProblemKind;
import dev.spriteatlas.support.diagnostics.Words;
import dev.spriteatlas.support.files.PathNames;
import dev.spriteatlas.support.files.ScratchFolder;
import dev.spriteatlas.support.threads.MemoryBudget;
import dev.spriteatlas.support.threads.Workers;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.stream.Stream;

/** Writes each sprite of a folder, a file, a described sheet or a manifest as a PNG of its own. It replaces no file. */
public final class Unpacker {
    static final String ONLY_PIXELS =
            "Pivots, slices and the timing of animations are not written, since a PNG cannot hold them.";

    /** The options of the first steps that make no difference to a sprite's file. */
    private static final Set<Option<?>> IDLE = Set.of(
            FAIL_IF_EMPTY,
            FILTER,
            TRIM,
            TRIM_THRESHOLD,
            MERGE_DUPLICATES,
            SEQUENCE_SEPARATORS,
            FRAME_DURATION,
            DIRECTION,
            REPEAT,
            PIVOT,
            FONT_SIZES,
            CHARACTERS_FROM,
            GLYPHS);

    private static final ProblemKind MISSING = ProblemKind.of(
            "source cannot be unpacked",
            "sources cannot be unpacked",
            "Name a folder, an image, a sheet's description or a manifest.");

    private final Project project;
    private final Options options;
    private final Host host;

    public Unpacker(Project project, Map<String, String> typed, Host host) throws BadInputException {
        this.project = project;
        this.options = PackOptions.TABLE.read(typed, PackRules::check);
        this.host = host;
    }

    /** Whether an option of {@code pack} bears on unpacking. */
    public static boolean takes(Option<?> option) {
        boolean reads = Stream.of(Step.SCAN, Step.MEASURE, Step.NAME).anyMatch(option::isReadBy);
        return (reads && !IDLE.contains(option)) || option == OUTPUT_DIRECTORY || option == THREADS;
    }

    public Outcome run() throws IOException, BadInputException {
        Scan scan = scan(project.locate(options.get(SOURCE_DIRECTORY)));
        Path folder = project.locate(options.get(OUTPUT_DIRECTORY));
        MemoryBudget budget = new MemoryBudget(host.heap());
        Workers workers = new Workers(
                options.get(THREADS).orElse(Runtime.getRuntime().availableProcessors()), "the sprites", host.log());
        try (ScratchFolder scratch = ScratchFolder.in(Path.of(System.getProperty("java.io.tmpdir")));
                LibWebp webp = new LibWebp(host.libraries(), scratch.path().resolve("webp"));
                PixelStore pixels =
                        new PixelStore(budget.forKeptPixels(), scratch.path().resolve("pixels"))) {
            SourceReader reader = new SourceReader(budget, webp);
            Measured measured = new Measurer(
                            scan, PackOptions.variants(options), new MeasurementCache(), reader, pixels, workers)
                    .measure();
            measured.findings().tellHints(host.log());
            Findings.Builder findings =
                    new Findings.Builder().add(scan.findings()).add(measured.findings());
            SpriteFiles files = new SpriteFiles(project, folder, findings);
            measured.catalogs().forEach((scale, catalog) -> {
                catalog.sprites()
                        .forEach(sprite -> files.add(
                                sprite, scale, options.get(NORMAL_MAP_SUFFIX).orElse("")));
                if (saysMore(catalog)) {
                    findings.warn(ONLY_PIXELS);
                }
            });
            files.check();
            findings.throwIfAny();
            int count = files.write(new SpritePixels(reader, pixels), workers);
            return new Outcome(
                    true,
                    "Unpacked " + Words.count(count, "sprite") + " into " + project.show(folder),
                    findings.build().warnings());
        }
    }

    private Scan scan(Path source) throws IOException, BadInputException {
        if (!Files.exists(source)) {
            throw Findings.failure(MISSING, Message.of(project.show(source)), Message.of("does not exist"));
        }
        boolean isFile = Files.isRegularFile(source);
        if (isFile && PathNames.fileName(source).endsWith(ManifestListing.EXTENSION)) {
            return ManifestSources.scan(project, source, options);
        }
        Listing listing = isFile ? LoneFile.listing(project, source) : Listing.of(project, options, List.of());
        Scan scan = SpriteScanner.scan(listing, options, PackRules::check);
        // The images of fonts are pictures like any other here.
        return scan.withSources(Stream.concat(
                        scan.sources().stream(),
                        scan.fonts().stream()
                                .flatMap(font -> font.pictures().stream())
                                .distinct())
                .map(SourceFile::untrimmed)
                .toList());
    }

    /** Numbered files and cells form their animations again when they are packed. */
    private static boolean saysMore(Catalog catalog) {
        return catalog.sprites().stream()
                        .map(sprite -> sprite.shape().marks())
                        .anyMatch(marks ->
                                marks.pivot() != null || !marks.slices().isEmpty())
                || catalog.animations().stream()
                        .flatMap(animation -> animation.frames().stream())
                        .anyMatch(frame -> frame.millis()
                                != Options.DEFAULTS.get(FRAME_DURATION).get(0));
    }
}
