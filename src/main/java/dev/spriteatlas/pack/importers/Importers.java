package dev.spriteatlas.pack.importers;

import static dev.spriteatlas.options.PackOptions.EXCLUDES;
import static dev.spriteatlas.options.PackOptions.FAIL_IF_EMPTY;
import static dev.spriteatlas.options.PackOptions.INCLUDES;
import static dev.spriteatlas.options.PackOptions.SCALES;
import static dev.spriteatlas.options.PackOptions.SOURCE_DIRECTORY;

import dev.spriteatlas.format.settings.FolderSettings;
import dev.spriteatlas.graphics.geometry.Scale;
import dev.spriteatlas.options.Implied;
import dev.spriteatlas.options.OptionRule;
import dev.spriteatlas.options.Options;
import dev.spriteatlas.pack.importers.font.DescribedFont;
import dev.spriteatlas.pack.importers.font.GridFont;
import dev.spriteatlas.pack.importers.font.OutlineFont;
import dev.spriteatlas.pack.importers.image.ImageImporter;
import dev.spriteatlas.pack.importers.sheet.SheetImporter;
import dev.spriteatlas.pack.source.Folder;
import dev.spriteatlas.pack.source.Importer;
import dev.spriteatlas.pack.source.Listing;
import dev.spriteatlas.pack.source.Source;
import dev.spriteatlas.pack.source.Sources;
import dev.spriteatlas.store.input.InputFile;
import dev.spriteatlas.support.diagnostics.BadInputException;
import dev.spriteatlas.support.diagnostics.Findings;
import dev.spriteatlas.support.diagnostics.ProblemKind;
import java.io.IOException;
import java.nio.file.Files;
import java.util.ArrayList;
import java.util.List;

/** Lets the importers claim a folder's files. */
public final class Importers {
    private static final Importer OUTLINE_FONTS = OutlineFont::claim;
    private static final Importer DESCRIBED_FONTS = DescribedFont::claim;
    private static final Importer GRID_FONTS = GridFont::claim;

    /** The registry. Sheets come first, since a font's image may be a region of one. */
    public static final List<Importer> ALL =
            List.of(SheetImporter::claim, OUTLINE_FONTS, DESCRIBED_FONTS, GRID_FONTS, ImageImporter::claim);

    /** For a job to which the images of fonts are pictures like any other. */
    public static final List<Importer> OF_PICTURES = ALL.stream()
            .filter(importer ->
                    !List.of(OUTLINE_FONTS, DESCRIBED_FONTS, GRID_FONTS).contains(importer))
            .toList();

    private static final ProblemKind EMPTY = ProblemKind.of(
            "source directory has no sprites",
            "source directories have no sprites",
            "Put images there, correct ",
            SOURCE_DIRECTORY,
            ", ",
            INCLUDES,
            " or ",
            EXCLUDES,
            ", or set ",
            FAIL_IF_EMPTY,
            " to false.");

    private Importers() {}

    /** The rule is what a line of an {@code atlas.properties} must obey. */
    public static Sources claim(Listing listing, Options options, OptionRule rule)
            throws IOException, BadInputException {
        Findings.Builder findings = new Findings.Builder().add(listing.findings());
        return claim(ALL, listing, options, new FolderSettings(listing.files(), options, rule, findings), findings);
    }

    public static Sources claim(
            List<Importer> importers,
            Listing listing,
            Options options,
            FolderSettings settings,
            Findings.Builder findings)
            throws IOException, BadInputException {
        Folder folder = new Folder(listing, settings, findings);
        List<Integer> ends = new ArrayList<>(List.of(0));
        for (Importer importer : importers) {
            importer.claim(folder);
            ends.add(folder.sources().size());
        }
        List<Scale> variants = Implied.variants(options);
        List<Source> sources = new ArrayList<>();
        // Only the sources of one importer can be the same art at several scales: hero.png and the sheet hero@2x.json
        // are not.
        for (int i = 1; i < ends.size(); i++) {
            sources.addAll(Variants.of(
                    Copies.of(folder.sources().subList(ends.get(i - 1), ends.get(i)), settings, findings), variants));
        }
        settings.checkExtrusions(sources.stream().map(Source::options), findings);
        PassedOver.report(folder);
        if (options.get(SCALES).isEmpty()) {
            Variants.hintAtScales(folder.sources(), findings);
        }
        if (sources.isEmpty() && options.get(FAIL_IF_EMPTY) && !findings.hasProblems()) {
            findings.problem(
                    EMPTY,
                    listing.shownAs(),
                    Files.exists(listing.folder()) ? "holds no supported image" : "does not exist");
        }
        Sources claimed = new Sources(
                listing.shownAs(), sources, variants, settings, allPaths(listing, options, settings), Findings.NONE);
        for (Source source : sources) {
            source.contents().borrow(source, claimed, findings);
        }
        claimed = new Sources(claimed.shownAs(), sources, variants, settings, claimed.paths(), findings.build());
        claimed.checkCount(sources.size() / variants.size());
        return claimed;
    }

    /** Executions may share a folder, and a line may be meant for the files that only another one includes. */
    private static List<String> allPaths(Listing listing, Options options, FolderSettings settings) throws IOException {
        if (settings.unmatchedLines().isEmpty()) {
            return List.of();
        }
        if (options.get(INCLUDES).isEmpty() && options.get(EXCLUDES).isEmpty()) {
            return listing.files().stream().map(InputFile::path).toList();
        }
        List<String> paths = listing.unfilteredPaths();
        paths.forEach(settings::optionsFor);
        return paths;
    }
}
