package dev.spriteatlas.pack.importers.font;

import static dev.spriteatlas.options.PackOptions.CHARACTERS;
import static dev.spriteatlas.options.PackOptions.FONT_STYLE;
import static dev.spriteatlas.options.PackOptions.MAX_HEIGHT;
import static dev.spriteatlas.options.PackOptions.MAX_WIDTH;
import static dev.spriteatlas.options.PackOptions.PADDING;

import dev.spriteatlas.format.source.artwork.CutArtwork;
import dev.spriteatlas.format.source.artwork.Resize;
import dev.spriteatlas.format.source.artwork.Shaping;
import dev.spriteatlas.graphics.atlas.Font;
import dev.spriteatlas.graphics.atlas.SourceData;
import dev.spriteatlas.graphics.font.GlyphSheets;
import dev.spriteatlas.graphics.font.Letter;
import dev.spriteatlas.graphics.font.Lettering;
import dev.spriteatlas.graphics.geometry.Scale;
import dev.spriteatlas.graphics.geometry.Size;
import dev.spriteatlas.graphics.image.Image;
import dev.spriteatlas.graphics.layout.PageRules;
import dev.spriteatlas.options.Characters;
import dev.spriteatlas.options.EditStep;
import dev.spriteatlas.options.FontStyle;
import dev.spriteatlas.options.Implied;
import dev.spriteatlas.options.Options;
import dev.spriteatlas.options.PackOptions;
import dev.spriteatlas.options.PageSizes;
import dev.spriteatlas.options.Resample;
import dev.spriteatlas.options.Setting;
import dev.spriteatlas.options.Step;
import dev.spriteatlas.pack.source.Imported;
import dev.spriteatlas.pack.source.Piece;
import dev.spriteatlas.pack.source.Source;
import dev.spriteatlas.support.diagnostics.FormatException;
import dev.spriteatlas.support.diagnostics.Limits;
import dev.spriteatlas.support.diagnostics.Words;
import java.util.ArrayList;
import java.util.Collection;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.TreeSet;
import java.util.function.IntUnaryOperator;
import java.util.stream.Stream;

/** Edits, scales and arranges the glyphs of one source, and collects the warnings about them. */
final class FontFinisher {
    private final Source source;
    private final Room room;
    private final long memory;
    private final Set<String> warnings = new LinkedHashSet<>();
    private final Set<Integer> recoloured = new TreeSet<>();
    private final Set<Integer> missing = new TreeSet<>();
    private final Map<Integer, Image> pictures;
    private boolean dependsOnJdk;

    /** The sprite that fills a page, and what the page needs beside it on each axis. */
    record Room(Size largest, int margin) {
        /** A font's sprite is an image like any other, whose area has a limit. */
        private static final int LARGEST_SIDE = 8192;

        static Room of(Options options) {
            PageRules rules = PageSizes.rules(options);
            int margin = 2 * options.get(PADDING);
            // A slot is rounded up to whole blocks.
            int spare = margin + (rules.block() == 1 ? 0 : rules.block());
            return new Room(
                    new Size(
                            Math.max(1, Math.min(LARGEST_SIDE, rules.width() - spare)),
                            Math.max(1, Math.min(LARGEST_SIDE, rules.height() - spare))),
                    margin);
        }

        boolean holds(Image image) {
            return image.width() <= largest.width() && image.height() <= largest.height();
        }
    }

    /** The glyphs may take so many bytes of memory. The pictures are the sprites that are characters. */
    FontFinisher(Source source, long memory, Map<Integer, Image> pictures) {
        this.pictures = pictures;
        this.source = source;
        this.room = Room.of(source.options());
        this.memory = memory;
    }

    Source source() {
        return source;
    }

    /** Only those that fonts may read. */
    Options options() {
        return source.options().seenBy(Step.FONT);
    }

    void warn(String warning) {
        warnings.add(warning);
    }

    void noteWhatWasRead(CutArtwork picture) throws FormatException {
        warnings.addAll(picture.warnings());
        dependsOnJdk |= picture.file().dependsOnJdk();
    }

    Imported result(List<Piece> pieces, List<SourceData.Named> fonts) {
        return new Imported(
                pieces,
                List.of(),
                fonts,
                List.copyOf(recoloured),
                missing.stream().map(Characters::shown).toList(),
                List.copyOf(warnings),
                dependsOnJdk);
    }

    /** A length at scale 1, in the pixels of the variant. */
    int scaled(int pixels) {
        return Integer.signum(pixels) * (int) Math.max(1, source.variant().convert(Math.abs(pixels), Scale.ONE));
    }

    /** Refuses a size before any glyph is rendered at it. */
    void checkSize(int sizeAtOne, int glyphs) throws FormatException {
        int size = scaled(sizeAtOne);
        if (size > Math.min(room.largest().width(), room.largest().height())) {
            throw tooLarge("its size of " + size + " pixels");
        }
        checkMemory(Words.count(glyphs, "glyph") + " of " + size + " pixels", (long) size * size * glyphs);
    }

    void checkMemory(String what, long pixels) throws FormatException {
        Limits.checkMemory(what, Integer.BYTES * pixels, memory);
    }

    private FormatException tooLarge(String what) {
        return FormatException.of(
                what + (source.variant().isOne() ? "" : " at scale " + source.variant())
                        + " does not fit a page, which has room for " + room.largest() + "; lower the size, or raise ",
                MAX_WIDTH,
                " and ",
                MAX_HEIGHT);
    }

    /** Of the given characters and those of {@code characters}. */
    void noteMissing(Collection<Integer> required, Stream<Integer> present) {
        missing.addAll(required);
        missing.addAll(options().get(CHARACTERS).codePoints());
        missing.removeIf(character -> !Characters.isDrawn(character) || pictures.containsKey(character));
        present.forEach(missing::remove);
    }

    /** Whether finishing would only put the glyphs in other places. */
    boolean wouldKeep(GlyphSheets sheets) {
        return source.edits().isEmpty()
                && pictures.isEmpty()
                && source.shaping().resize().isNone()
                && sheets.sprites().stream().allMatch(room::holds);
    }

    /** Takes glyphs that are rendered at the variant's scale already. */
    GlyphSheets rendered(Lettering lettering) throws FormatException {
        return arranged(edited(lettering, this::scaled));
    }

    /** Takes glyphs at the scale of their file. */
    GlyphSheets drawn(Lettering lettering) throws FormatException {
        Lettering edited = edited(lettering, pixels -> pixels);
        Resize resize = source.shaping().resize();
        if (resize.isNone()) {
            return arranged(edited);
        }
        if (edited.metrics().isField()) {
            warn("it is a distance field, which is never resampled, so at scale " + resize.to()
                    + " it keeps its own pixels");
            return arranged(edited);
        }
        checkMemory("its glyphs at scale " + resize.to(), edited.area() * resize.growth());
        boolean smooth = Implied.resampling(options(), resize.from(), resize.to()) == Resample.SMOOTH
                && options().get(FONT_STYLE) != FontStyle.CRISP;
        return arranged(edited.scaled(resize.from(), resize.to(), smooth));
    }

    private Lettering edited(Lettering plain, IntUnaryOperator toPixels) {
        Lettering lettering = plain;
        List<Shaping.Edit> edits = source.edits();
        for (int i = 0; i < edits.size(); i++) {
            EditStep step = edits.get(i).step();
            if (lettering.metrics().isField()) {
                warn(
                        "it is a distance field, which no edit applies to; outline and colour it with the engine's shader");
                recoloured.add(i);
            } else if (step instanceof EditStep.Outline outline) {
                lettering = lettering.outlined(
                        outline.width(toPixels), outline.colour().pixel());
            } else if (step instanceof EditStep.Shadow shadow) {
                lettering = lettering.shadowed(
                        toPixels.applyAsInt(shadow.right()),
                        toPixels.applyAsInt(shadow.down()),
                        shadow.colour().pixel());
            } else if (!(step instanceof EditStep.Recolor recolor)) {
                warn("it is a font, which takes only the edits outline, shadow and recolor");
            } else if (lettering.letters().stream().anyMatch(letter -> recolor.changes(letter.image()))) {
                recoloured.add(i);
                lettering = lettering.withEach(letter -> letter.with(recolor.apply(letter.image())));
            }
        }
        return lettering;
    }

    /** Each sprite stands on the baseline, and the line grows if a sprite is higher than the letters. */
    private Lettering withPictures(Lettering lettering) throws FormatException {
        if (!pictures.isEmpty() && lettering.metrics().isField()) {
            throw FormatException.of(
                            "it is a distance field, which cannot hold the sprite of ",
                            options().settingsOf(PackOptions.GLYPH).get(0).describe())
                    .blaming(Setting.MISFIT);
        }
        int height = pictures.values().stream().mapToInt(Image::height).max().orElse(0);
        int gap = Math.max(1, lettering.metrics().size() / 16);
        List<Letter> letters = new ArrayList<>();
        pictures.forEach((character, image) ->
                letters.add(new Letter(character, image, 0, height - image.height(), image.width() + gap)));
        return lettering.plus(new Lettering(new Font.Metrics(height, height, height), letters, List.of()));
    }

    private GlyphSheets arranged(Lettering plain) throws FormatException {
        Lettering lettering = withPictures(plain);
        for (Letter letter : lettering.letters()) {
            if (!room.holds(letter.image())) {
                throw tooLarge("its glyph " + Characters.shown(letter.codePoint()) + " of "
                        + Words.size(letter.image().width(), letter.image().height()));
            }
        }
        GlyphSheets sheets = GlyphSheets.of(lettering, room.largest(), room.margin());
        Font font = sheets.font();
        return new GlyphSheets(
                new Font(
                        font.metrics(),
                        font.spriteCount(),
                        font.glyphs(),
                        font.kernings(),
                        Set.copyOf(pictures.keySet())),
                sheets.sprites());
    }
}
