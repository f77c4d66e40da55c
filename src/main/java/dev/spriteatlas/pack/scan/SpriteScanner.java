package dev.spriteatlas.pack.scan;

import static dev.spriteatlas.options.PackOptions.EXCLUDE;
import static dev.spriteatlas.options.PackOptions.EXCLUDES;
import static dev.spriteatlas.options.PackOptions.FAIL_IF_EMPTY;
import static dev.spriteatlas.options.PackOptions.INCLUDES;
import static dev.spriteatlas.options.PackOptions.PIVOT;
import static dev.spriteatlas.options.PackOptions.SCALES;
import static dev.spriteatlas.options.PackOptions.SOURCE_DIRECTORY;

import dev.spriteatlas.format.settings.FolderSettings;
import dev.spriteatlas.format.settings.SettingsFile;
import dev.spriteatlas.format.source.SourceTypes;
import dev.spriteatlas.format.source.artwork.SourceType;
import dev.spriteatlas.graphics.geometry.Scale;
import dev.spriteatlas.options.GivenPivot;
import dev.spriteatlas.options.OptionRule;
import dev.spriteatlas.options.Options;
import dev.spriteatlas.store.input.FolderScanner;
import dev.spriteatlas.store.input.InputFile;
import dev.spriteatlas.support.diagnostics.BadInputException;
import dev.spriteatlas.support.diagnostics.FileErrors;
import dev.spriteatlas.support.diagnostics.Findings;
import dev.spriteatlas.support.diagnostics.ProblemKind;
import dev.spriteatlas.support.diagnostics.Words;
import java.io.IOException;
import java.math.BigDecimal;
import java.nio.file.Files;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import java.util.Set;
import java.util.TreeSet;
import java.util.stream.Collectors;

/** Finds the source files in a sprite folder, and the options for each. */
public final class SpriteScanner {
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

    private static final BigDecimal FARTHEST_PIVOT = BigDecimal.valueOf(2);

    private final Findings.Builder findings = new Findings.Builder();

    private final PassedOver passedOver = new PassedOver();
    private final List<SourceFile> sources = new ArrayList<>();

    private SpriteScanner() {}

    /** The rule is what a line of an {@code atlas.properties} must obey. */
    public static Scan scan(Listing listing, Options options, OptionRule rule) throws IOException, BadInputException {
        Scan scan = new SpriteScanner().sortOut(listing, options, rule);
        scan.checkCount(scan.sources().size());
        return scan;
    }

    private Scan sortOut(Listing listing, Options options, OptionRule rule) throws IOException {
        findings.add(listing.findings());
        List<InputFile> files = listing.files();
        FolderSettings settings = new FolderSettings(files, options, rule, findings);
        List<Options> optionsOfWanted = new ArrayList<>(files.size());
        List<InputFile> wanted = new ArrayList<>(files.size());
        for (InputFile file : files) {
            Options own = settings.optionsFor(file.path());
            if (!own.get(EXCLUDE) && !SettingsFile.isOne(file.path())) {
                wanted.add(file);
                optionsOfWanted.add(own);
            }
        }
        Sheets sheets = new Sheets(wanted, settings, findings);
        for (InputFile file : wanted) {
            try {
                sheets.consider(file);
            } catch (IOException e) {
                findings.problem(FolderScanner.UNREADABLE, file.shownAs(), FileErrors.reason(e));
            }
        }
        sheets.cutImages();
        FontFiles fonts = new FontFiles(wanted, settings, findings);
        for (int i = 0; i < wanted.size(); i++) {
            if (!sheets.uses(wanted.get(i)) && !fonts.consider(wanted.get(i), optionsOfWanted.get(i))) {
                consider(wanted.get(i), optionsOfWanted.get(i));
            }
        }
        sources.addAll(sheets.sources());
        List<SourceFile> sprites = fonts.takeFrom(sources);

        passedOver.warn(findings);

        List<SourceFile> kept = ShapedSources.of(Twins.withoutLosers(sprites, findings), settings);
        if (kept.isEmpty() && fonts.fonts().isEmpty() && options.get(FAIL_IF_EMPTY) && !findings.hasProblems()) {
            findings.problem(
                    EMPTY,
                    listing.shownAs(),
                    Files.exists(listing.folder()) ? "holds no supported image" : "does not exist");
        }

        NameLines nameLines = NameLines.of(settings, listing, kept);
        warnOfPivotsInPixels(kept, nameLines);
        if (options.get(SCALES).isEmpty()) {
            hintAtScales(kept);
        }
        return new Scan(listing.shownAs(), kept, fonts.fonts(), nameLines, findings.build());
    }

    private void hintAtScales(List<SourceFile> files) {
        Set<Scale> scales = new TreeSet<>(List.of(Scale.ONE));
        List<String> named = new ArrayList<>();
        for (SourceFile file : files) {
            Scale.endingOf(file.name()).ifPresent(scale -> {
                scales.add(scale);
                named.add(file.shownAs());
            });
        }
        if (!named.isEmpty()) {
            findings.hint(
                    "Packing as sprites of their own, with the @ in their names: " + Words.some(named)
                            + ". To take each as art for its scale, add ",
                    SCALES.setTo(scales.stream().map(Scale::toString).collect(Collectors.joining(","))),
                    ".");
        }
    }

    /** A pivot may lie a little outside its sprite, but {@code 48,68} is surely meant as pixels. */
    private void warnOfPivotsInPixels(List<SourceFile> files, NameLines nameLines) {
        List<Options> all = new ArrayList<>(files.size());
        files.forEach(file -> all.add(file.options()));
        nameLines.of(Set.of(PIVOT)).forEach(line -> all.add(Options.DEFAULTS.with(line.setting())));
        Options checked = null;
        for (Options options : all) {
            if (!options.equals(checked)
                    && options.get(PIVOT)
                            .filter(given -> !given.inPixels())
                            .map(GivenPivot::point)
                            .filter(pivot ->
                                    pivot.x().abs().max(pivot.y().abs()).compareTo(FARTHEST_PIVOT) > 0)
                            .isPresent()) {
                findings.warn(
                        options.describe(PIVOT),
                        " lies far outside the sprite. A pivot is in fractions of the size, not in pixels: 0.5,1 is the middle of the bottom edge. For pixels, write 48px,68px.");
            }
            checked = options;
        }
    }

    private void consider(InputFile file, Options options) {
        try {
            Optional<SourceType> type = SourceTypes.byExtension(file.path());
            if (type.filter(known -> known.isReadWith(options)).isPresent() || holdsPlainImage(file)) {
                sources.add(SourceFile.of(file, options));
            } else {
                passedOver.add(file);
            }
        } catch (IOException e) {
            findings.problem(FolderScanner.UNREADABLE, file.shownAs(), FileErrors.reason(e));
        }
    }

    /** The types that {@code alsoRead} names go by their extensions, since any XML or any bytes can look like SVG or TGA. */
    private static boolean holdsPlainImage(InputFile file) throws IOException {
        return SourceTypes.byContent(file.readStart(SourceTypes.SNIFFED_BYTES))
                .filter(type -> type.alsoRead().isEmpty())
                .isPresent();
    }
}
