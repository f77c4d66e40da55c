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
import dev.spriteatlas.format.settings.FolderSettings;
import dev.spriteatlas.job.Host;
import dev.spriteatlas.options.Option;
import dev.spriteatlas.options.Options;
import dev.spriteatlas.options.PackOptions;
import dev.spriteatlas.options.PackRules;
import dev.spriteatlas.options.Step;
import dev.spriteatlas.pack.importers.Importers;
import dev.spriteatlas.pack.name.Catalog;
import dev.spriteatlas.pack.name.Catalogs;
import dev.spriteatlas.pack.read.ImportCache;
import dev.spriteatlas.pack.read.PiecePixels;
import dev.spriteatlas.pack.read.SourceReader;
import dev.spriteatlas.pack.source.Listing;
import dev.spriteatlas.pack.source.Reads;
import dev.spriteatlas.pack.source.Sources;
import dev.spriteatlas.store.Project;
import dev.spriteatlas.support.diagnostics.BadInputException;
import dev.spriteatlas.support.diagnostics.Findings;
import dev.spriteatlas.support.diagnostics.Message;
import dev.spriteatlas.support.diagnostics.Outcome;
import dev.spriteatlas.support.diagnostics.ProblemKind;
import dev.spriteatlas.support.diagnostics.Words;
import dev.spriteatlas.support.files.PathNames;
import dev.spriteatlas.support.files.ScratchFolder;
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
        Sources sources = claim(project.locate(options.get(SOURCE_DIRECTORY)));
        Path folder = project.locate(options.get(OUTPUT_DIRECTORY));

        Workers workers = new Workers(
                options.get(THREADS).orElse(Runtime.getRuntime().availableProcessors()), "the sprites", host.log());
        try (ScratchFolder scratch = ScratchFolder.in(Path.of(System.getProperty("java.io.tmpdir")));
                Reads reads = new Reads(host, scratch.path());
                PiecePixels pixels = new PiecePixels(reads, scratch.path().resolve("scratch"))) {
            SourceReader reader = new SourceReader(sources, new ImportCache(), pixels, workers);
            Catalogs catalogs = Catalogs.name(sources, reader.read(sources.all()), reader);
            catalogs.findings().tellHints(host.log());
            Findings.Builder findings =
                    new Findings.Builder().add(sources.findings()).add(catalogs.findings());
            SpriteFiles files = new SpriteFiles(project, folder, findings);
            catalogs.byVariant().forEach((scale, catalog) -> {
                catalog.sprites()
                        .forEach(sprite -> files.add(
                                sprite, scale, options.get(NORMAL_MAP_SUFFIX).orElse("")));
                if (saysMore(catalog)) {
                    findings.warn(ONLY_PIXELS);
                }
            });
            files.check();
            findings.throwIfAny();
            int count = files.write(pixels, workers);
            return new Outcome(
                    true,
                    "Unpacked " + Words.count(count, "sprite") + " into " + project.show(folder),
                    findings.build().warnings());
        }
    }

    private Sources claim(Path source) throws IOException, BadInputException {
        if (!Files.exists(source)) {
            throw Findings.failure(MISSING, Message.of(project.show(source)), Message.of("does not exist"));
        }
        boolean isFile = Files.isRegularFile(source);
        if (isFile && PathNames.fileName(source).endsWith(ManifestListing.EXTENSION)) {
            return ManifestSources.scan(project, source, options);
        }
        Listing listing = isFile ? LoneFile.listing(project, source) : Listing.of(project, options, List.of());
        Findings.Builder findings = new Findings.Builder().add(listing.findings());
        FolderSettings settings = new FolderSettings(listing.files(), options, PackRules::check, findings);
        settings.ignore(TRIM);
        return Importers.claim(Importers.OF_PICTURES, listing, options, settings, findings);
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
