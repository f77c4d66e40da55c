package dev.spriteatlas.pack.scan;

import static dev.spriteatlas.options.PackOptions.ALSO_READ;
import static dev.spriteatlas.options.PackOptions.EXCLUDES;

import dev.spriteatlas.format.source.artwork.SheetPage;
import dev.spriteatlas.format.source.artwork.SheetRegion;
import dev.spriteatlas.format.source.sheet.Description;
import dev.spriteatlas.format.source.sheet.DescriptionType;
import dev.spriteatlas.format.source.sheet.DescriptionTypes;
import dev.spriteatlas.options.AlsoRead;
import dev.spriteatlas.options.Options;
import dev.spriteatlas.store.input.InputFile;
import dev.spriteatlas.support.diagnostics.Findings;
import dev.spriteatlas.support.diagnostics.FormatException;
import dev.spriteatlas.support.diagnostics.ProblemKind;
import dev.spriteatlas.support.files.Texts;
import dev.spriteatlas.support.names.Names;
import java.io.IOException;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.function.Consumer;

/** Finds the descriptions among a folder's files, and makes a source of each image that they describe. */
final class Sheets {
    private static final long MOST_BYTES = 64 << 20;
    private static final ProblemKind BAD_SHEET = ProblemKind.of(
            "problem in a sheet's description",
            "problems in sheets' descriptions",
            "Mend or export each again, or leave the description out with ",
            EXCLUDES,
            " to pack its image whole.");

    private final FolderSettings settings;

    private final Findings.Builder findings;
    private final SheetImages images;
    private final List<SourceFile> sources = new ArrayList<>();
    private final List<UnreadFile> unread = new ArrayList<>();
    private final Set<String> usedFiles = new HashSet<>();
    private final Map<String, InputFile> descriptionsByImage = new HashMap<>();

    /** Takes the files that are not left out. */
    Sheets(List<InputFile> files, FolderSettings settings, Findings.Builder findings) {
        this.settings = settings;

        this.findings = findings;
        this.images = new SheetImages(files);
    }

    /** Takes any file that is no image. */
    void consider(InputFile file) throws IOException {
        Optional<DescriptionType> type = DescriptionTypes.byExtension(file.path());
        if (type.isEmpty()) {
            return;
        }
        if (!type.get().recognises(Texts.decode(file.readStart(DescriptionTypes.SNIFFED_BYTES)))) {
            images.namedLike(file)
                    .filter(image -> optionsFor(file, image).get(ALSO_READ).contains(AlsoRead.SHEETS))
                    .ifPresent(image -> findings.warn(
                            file.shownAs() + " is no description of a sheet that can be read, so it does not cut "
                                    + image.shownAs() + "."));
            return;
        }
        usedFiles.add(file.path());
        Options options = optionsFor(file, images.namedLike(file).orElse(file));
        if (!options.get(ALSO_READ).contains(AlsoRead.SHEETS)) {
            unread.add(new UnreadFile(file, AlsoRead.SHEETS, options));
            return;
        }

        Consumer<FormatException> faults =
                fault -> findings.problem(BAD_SHEET, fault.placeIn(file.shownAs()), fault.reason());
        try {
            add(file, type.get().read(file.readAll(MOST_BYTES), faults), faults);
        } catch (FormatException e) {
            faults.accept(e);
            // Or a sheet too large for a page would be a second, misleading problem.
            images.namedLike(file).ifPresent(image -> usedFiles.add(image.path()));
        }
    }

    /** A line of atlas.properties may name the description or its image. */
    private Options optionsFor(InputFile description, InputFile image) {
        return settings.optionsFor(description.path(), image.path());
    }

    private void add(InputFile file, Description description, Consumer<FormatException> faults) {
        description.warnings().forEach(warning -> findings.warn(file.shownAs() + ": " + warning));
        Map<String, Integer> linesByName = new HashMap<>();
        for (int index = 0; index < description.pages().size(); index++) {
            Description.Page page = description.pages().get(index);
            Optional<InputFile> image =
                    images.of(file, page.image(), description.pages().size() == 1);
            if (image.isEmpty()) {
                String which = page.image().isEmpty()
                        ? "it names no image, and none of its own name"
                        : "its image \"" + page.image() + "\" is missing: none";
                faults.accept(FormatException.atLine(page.line(), which + " is in its folder, unless it is left out"));
            } else if (isFirstDescriptionOf(image.get(), file)) {
                SheetPage sheet = new SheetPage(
                        file.shownAs(),
                        page.size(),
                        page.premultiplied(),
                        distinct(page.regions(), linesByName, faults),
                        index == 0 ? description.clips() : List.of());
                sources.add(SourceFile.ofSheet(image.get(), file.path(), optionsFor(file, image.get()), sheet));
                usedFiles.add(image.get().path());
            }
        }
    }

    /** Packs often come with one sheet described for several engines. */
    private boolean isFirstDescriptionOf(InputFile image, InputFile description) {
        String key = image.path() + "\n" + Names.withoutExtension(description.path());
        InputFile first = descriptionsByImage.computeIfAbsent(key, unused -> description);
        if (!first.path().equals(description.path())) {
            findings.warn("Leaving out " + description.shownAs() + ", since " + first.shownAs()
                    + " describes the same image.");
        }
        return first.path().equals(description.path());
    }

    private static List<SheetRegion> distinct(
            List<SheetRegion> regions, Map<String, Integer> linesByName, Consumer<FormatException> faults) {
        List<SheetRegion> kept = new ArrayList<>();
        for (SheetRegion region : regions) {
            Integer earlier = linesByName.putIfAbsent(region.name(), region.line());
            if (earlier == null) {
                kept.add(region);
            } else {
                faults.accept(FormatException.atLine(
                        region.line(),
                        "\"" + region.name() + "\" is the name of the region on line " + earlier + " too"));
            }
        }
        return kept;
    }

    /** Whether the file is a description, or an image that is packed region by region. */
    boolean uses(InputFile file) {
        return !usedFiles.isEmpty() && usedFiles.contains(file.path());
    }

    List<SourceFile> sources() {
        return sources;
    }

    List<UnreadFile> unread() {
        return unread;
    }
}
