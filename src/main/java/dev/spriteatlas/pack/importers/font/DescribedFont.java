package dev.spriteatlas.pack.importers.font;

import static dev.spriteatlas.options.PackOptions.ALSO_READ;
import static dev.spriteatlas.options.PackOptions.EXCLUDES;
import static dev.spriteatlas.options.PackOptions.FONT_STYLE;

import dev.spriteatlas.format.source.SourceTypes;
import dev.spriteatlas.format.source.artwork.DecodedSprite;
import dev.spriteatlas.format.source.font.BmFont;
import dev.spriteatlas.format.source.font.BmFontForm;
import dev.spriteatlas.format.source.font.BmFontParser;
import dev.spriteatlas.graphics.atlas.Font;
import dev.spriteatlas.graphics.font.GlyphSheets;
import dev.spriteatlas.graphics.image.Image;
import dev.spriteatlas.options.AlsoRead;
import dev.spriteatlas.options.FontStyle;
import dev.spriteatlas.options.Options;
import dev.spriteatlas.pack.importers.image.Picture;
import dev.spriteatlas.pack.source.Folder;
import dev.spriteatlas.pack.source.Reads;
import dev.spriteatlas.pack.source.Source;
import dev.spriteatlas.store.input.InputFile;
import dev.spriteatlas.support.diagnostics.Flaw;
import dev.spriteatlas.support.diagnostics.FormatException;
import dev.spriteatlas.support.diagnostics.Message;
import dev.spriteatlas.support.diagnostics.ProblemKind;
import dev.spriteatlas.support.files.Texts;
import dev.spriteatlas.support.names.Names;
import java.io.IOException;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.stream.Stream;

/** A BMFont file with its images. */
public final class DescribedFont extends FontContents {
    private static final long MOST_BYTES = 64 << 20;
    private static final ProblemKind UNREADABLE = ProblemKind.of(
            "bitmap font cannot be read",
            "bitmap fonts cannot be read",
            "Mend or export each again, or leave it out with ",
            EXCLUDES,
            ".");

    private final InputFile file;
    private final BmFont font;
    private final List<Source> pages;

    private DescribedFont(InputFile file, BmFont font, List<Source> pages) {
        this.file = file;
        this.font = font;
        this.pages = pages;
    }

    public static void claim(Folder folder) {
        // Of several forms of one font, the .fnt is read.
        List<InputFile> files = folder.unclaimed().stream()
                .filter(file -> isFont(file, folder))
                .sorted(Comparator.comparing(file -> !isFnt(file)))
                .toList();
        FontImages images = new FontImages(folder, files);
        Map<String, InputFile> firstForms = new HashMap<>();
        for (InputFile file : files) {
            folder.take(file);
            try {
                BmFont font = BmFontParser.parse(file.readAll(MOST_BYTES));
                List<Source> pages = images.take(file, font.pages());
                InputFile first = firstForms.putIfAbsent(
                        Names.withoutExtension(file.path()) + "\n"
                                + pages.get(0).file().path(),
                        file);
                if (first == null) {
                    font.warnings().forEach(warning -> folder.findings().warnOf(new Flaw(file.shownAs(), warning)));
                    folder.add(source(file, font, pages, folder));
                } else {
                    folder.findings()
                            .warn("Leaving out " + file.shownAs() + ", since " + first.shownAs()
                                    + " describes the same font.");
                }
            } catch (FormatException e) {
                folder.findings().problem(UNREADABLE, e.placeIn(file.shownAs()), e.reason());
            }
        }
    }

    private static boolean isFnt(InputFile file) {
        return Names.extension(file.path()).equals("fnt");
    }

    /** No image is opened for this, and most other files show by their first bytes that they are none. */
    private static boolean isFont(InputFile file, Folder folder) {
        if (SourceTypes.byExtension(file.path()).isPresent()
                || !folder.optionsFor(file).get(ALSO_READ).contains(AlsoRead.FONTS)) {
            return false;
        }
        return isFnt(file)
                || (BmFontForm.mayBeFont(folder.startOf(file, BmFontForm.FIRST_BYTES))
                        && BmFontForm.isFont(Texts.skim(folder.startOf(file, BmFontForm.SNIFFED_BYTES))));
    }

    private static Source source(InputFile file, BmFont font, List<Source> pages, Folder folder) {
        // A line may name the font's file or its image, unless that image is a sheet with other sprites.
        boolean isRegion = ((Picture) pages.get(0).contents()).sheet().isPresent();
        Options options = folder.optionsFor(file, isRegion ? file : pages.get(0).file());
        List<Source> pictures = pages.stream().map(page -> bare(page, Set.of())).toList();
        return Source.of(file, Names.withoutExtension(file.path()), options, new DescribedFont(file, font, pictures));
    }

    @Override
    List<InputFile> ownFiles() {
        return Stream.concat(Stream.of(file), pages.stream().map(Source::file)).toList();
    }

    @Override
    String ownKey(Options options) {
        return pages.stream().map(Source::key).toList().toString();
    }

    @Override
    Glyphs open(List<FontFinisher> finishers, Reads reads, Path folder) throws IOException, FormatException {
        boolean holdsFields =
                font.font().metrics().isField() || finishers.get(0).options().get(FONT_STYLE) == FontStyle.SDF;
        List<Image> images = new ArrayList<>();
        for (Source page : pages) {
            try {
                images.add(((Picture) page.contents()).open(List.of(page), reads, cutter -> {
                    DecodedSprite sprite = cutter.artwork().decode(0);
                    for (FontFinisher finisher : finishers) {
                        finisher.noteWhatWasRead(cutter.artwork());
                    }
                    return holdsFields ? sprite.image() : shown(cutter.artwork(), sprite);
                }));
            } catch (FormatException e) {
                throw new FormatException(
                        Message.of("its image " + page.shownAs() + " cannot be read: ", e.reason()), e);
            }
        }
        return finisher -> Map.of("", finish(font.on(images, finisher::warn), finisher));
    }

    /** Where nothing changes its glyphs, a BMFont keeps its images, so that a copy of its own file still fits them. */
    private GlyphSheets finish(GlyphSheets described, FontFinisher finisher) throws FormatException {
        GlyphSheets sheets =
                finisher.options().get(FONT_STYLE) == FontStyle.SDF ? asField(described, finisher) : described;
        finisher.noteMissing(List.of(), sheets.font().glyphs().stream().map(Font.Glyph::codePoint));
        if (font.channels().isEmpty() && finisher.wouldKeep(sheets)) {
            return sheets;
        }
        finisher.checkMemory(
                "its glyphs",
                sheets.font().glyphs().stream()
                        .mapToLong(glyph ->
                                (long) glyph.box().width() * glyph.box().height())
                        .sum());
        return finisher.drawn(sheets.apart().withEach(font::fromItsChannel));
    }

    /** Hiero does not say that it has made a field, but pads each glyph by the spread. */
    private static GlyphSheets asField(GlyphSheets sheets, FontFinisher finisher) {
        Font plain = sheets.font();
        Font.Metrics own = plain.metrics();
        if (own.isField()) {
            return sheets;
        }
        if (own.padding().top() <= 0) {
            finisher.warn("it is no distance field in spite of fontStyle=sdf, since its glyphs have no padding");
            return sheets;
        }
        Font.Metrics field = new Font.Metrics(
                own.size(),
                own.lineHeight(),
                own.base(),
                own.padding(),
                "sdf",
                own.padding().top());
        return new GlyphSheets(
                new Font(field, plain.spriteCount(), plain.glyphs(), plain.kernings()), sheets.sprites());
    }
}
