package dev.spriteatlas.pack.importers.font;

import dev.spriteatlas.format.source.SourceTypes;
import dev.spriteatlas.format.source.artwork.SheetPage;
import dev.spriteatlas.options.PackOptions;
import dev.spriteatlas.pack.importers.image.Picture;
import dev.spriteatlas.pack.source.Folder;
import dev.spriteatlas.pack.source.Source;
import dev.spriteatlas.store.input.InputFile;
import dev.spriteatlas.support.diagnostics.Flaw;
import dev.spriteatlas.support.diagnostics.FormatException;
import dev.spriteatlas.support.names.Names;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import java.util.Set;
import java.util.function.Predicate;
import java.util.stream.Collectors;

/** Finds the images that BMFont files name. In a libGDX skin, such an image is a region of the skin's sheet, which then loses it. */
final class FontImages {
    private final Folder folder;

    /** As they were before any font took a region, since two fonts may share one. */
    private final List<Source> earlier;

    private final Set<String> fontStems;

    FontImages(Folder folder, List<InputFile> fonts) {
        this.fontStems =
                fonts.stream().map(font -> Names.withoutExtension(font.path())).collect(Collectors.toSet());
        this.folder = folder;
        this.earlier = List.copyOf(folder.sources());
    }

    /** A source with a {@link Picture} for each name. */
    List<Source> take(InputFile font, List<String> names) throws FormatException {
        List<Source> pages = new ArrayList<>();
        for (String written : names) {
            pages.add(take(
                    font,
                    written,
                    Names.withoutExtension(font.path()) + (names.size() == 1 ? "" : "_" + pages.size())));
        }
        return pages;
    }

    private Source take(InputFile font, String written, String stem) throws FormatException {
        Optional<InputFile> image = folder.neighbours()
                .named(font, written)
                .map(named -> ownInsteadOf(named, font, stem))
                .or(() -> folder.neighbours().withStem(stem))
                .filter(found -> SourceTypes.byExtension(found.path()).isPresent());
        if (image.isEmpty() || earlier.stream().anyMatch(sheet -> sheet.file().equals(image.get()))) {
            for (String region : List.of(Names.lastPart(stem), Names.withoutExtension(Names.lastPart(written)))) {
                for (int i = 0; i < earlier.size(); i++) {
                    Source sheet = earlier.get(i);
                    if (Names.folder(sheet.file().path()).equals(Names.folder(stem))
                            && pageOf(sheet)
                                    .filter(page -> page.regionNames().contains(region))
                                    .isPresent()) {
                        folder.sources().set(i, withRegions(folder.sources().get(i), name -> !name.equals(region)));
                        return withRegions(sheet, region::equals);
                    }
                }
            }
        }
        InputFile found = image.orElseThrow(
                () -> new FormatException(
                        "its image \"" + written
                                + "\" is missing: it is neither in the font's folder nor a region of a sheet there, unless it is left out"));
        return Picture.source(found, folder.optionsFor(found).with(PackOptions.ALSO_READ, "all"));
    }

    /** A font that was copied to get other colours still names the first one's image, which Phaser never looks at. */
    private InputFile ownInsteadOf(InputFile named, InputFile font, String stem) {
        InputFile own = folder.neighbours().withStem(stem).orElse(named);
        String namedStem = Names.withoutExtension(named.path());
        if (own.equals(named) || namedStem.equals(stem) || !fontStems.contains(namedStem)) {
            return named;
        }
        folder.findings()
                .warnOf(new Flaw(
                        font.shownAs(),
                        "it names another font's image, " + named.shownAs() + ", so " + own.shownAs()
                                + " is read in its place"));
        return own;
    }

    private static Optional<SheetPage> pageOf(Source source) {
        return source.contents() instanceof Picture picture ? picture.sheet() : Optional.empty();
    }

    private static Source withRegions(Source sheet, Predicate<String> kept) {
        return sheet.with(
                sheet.options(), new Picture(sheet.file(), false, pageOf(sheet).map(page -> page.withRegions(kept))));
    }
}
