package dev.spriteatlas.pack.fonts;

import static dev.spriteatlas.options.PackOptions.FONT_STYLE;
import static dev.spriteatlas.options.PackOptions.MAX_HEIGHT;
import static dev.spriteatlas.options.PackOptions.MAX_WIDTH;

import dev.spriteatlas.format.source.artwork.Resize;
import dev.spriteatlas.format.source.font.BmFont;
import dev.spriteatlas.graphics.atlas.Font;
import dev.spriteatlas.graphics.font.GlyphSheets;
import dev.spriteatlas.graphics.font.Letter;
import dev.spriteatlas.graphics.font.Lettering;
import dev.spriteatlas.graphics.geometry.Scale;
import dev.spriteatlas.graphics.image.Image;
import dev.spriteatlas.options.EditStep;
import dev.spriteatlas.options.FontStyle;
import dev.spriteatlas.options.Options;
import dev.spriteatlas.options.PackOptions;
import dev.spriteatlas.options.Resample;
import dev.spriteatlas.support.diagnostics.FormatException;
import dev.spriteatlas.support.diagnostics.Limits;
import dev.spriteatlas.support.diagnostics.Words;
import java.util.ArrayList;
import java.util.List;
import java.util.Set;
import java.util.TreeSet;
import java.util.function.IntUnaryOperator;
import java.util.stream.Stream;

/** Edits, scales and arranges the glyphs of one font, as its recipe says. */
final class FontFinisher {
    private final FontRecipe recipe;
    private final Options options;
    private final long memory;
    private final List<String> warnings = new ArrayList<>();

    /** The glyphs may take so many bytes of memory. */
    FontFinisher(FontRecipe recipe, Options options, long memory) {
        this.recipe = recipe;
        this.options = options;
        this.memory = memory;
    }

    void warn(String warning) {
        warnings.add(warning);
    }

    List<String> warnings() {
        return warnings;
    }

    /** Refuses a size before any glyph is rendered at it. */
    void checkSize() throws FormatException {
        int size = recipe.scaledSize();
        if (size > Math.min(recipe.largest().width(), recipe.largest().height())) {
            throw tooLarge("its size of " + size + " pixels");
        }
        Limits.checkMemory(
                Words.count(recipe.characters().size(), "glyph") + " of " + size + " pixels",
                Image.bytes(size, size) * recipe.characters().size(),
                memory);
    }

    private FormatException tooLarge(String what) {
        return FormatException.of(
                what + (recipe.to().isOne() ? "" : " at scale " + recipe.to())
                        + " does not fit a page, which has room for " + recipe.largest()
                        + "; lower the size, or raise ",
                MAX_WIDTH,
                " and ",
                MAX_HEIGHT);
    }

    /** Takes glyphs that are rendered at the variant's scale already. */
    GlyphSheets rendered(Lettering lettering) throws FormatException {
        if (lettering.letters().stream().allMatch(Letter::isBlank)) {
            throw new FormatException(
                    "it has none of the " + recipe.characters().size() + " characters that are asked for");
        }
        return arranged(edited(lettering, width -> (int) Math.max(1, recipe.to().convert(width, Scale.ONE))));
    }

    /** Where nothing changes its glyphs, a BMFont keeps its images, so that a copy of its own file still fits them. */
    GlyphSheets described(BmFont file, List<Image> images) throws FormatException {
        GlyphSheets sheets = file.on(images, this::warn);
        Font font = sheets.font();
        Font.Metrics own = font.metrics();
        boolean takenAsField = options.get(FONT_STYLE) == FontStyle.SDF && !own.isField();
        if (takenAsField && own.padding().top() <= 0) {
            warn("it is no distance field in spite of fontStyle=sdf, since its glyphs have no padding");
        } else if (takenAsField) {
            // Hiero does not say that it has made a field, but pads each glyph by the spread.
            Font.Metrics field = new Font.Metrics(
                    own.size(),
                    own.lineHeight(),
                    own.base(),
                    own.padding(),
                    "sdf",
                    own.padding().top());
            sheets = new GlyphSheets(
                    new Font(field, font.spriteCount(), font.glyphs(), font.kernings()), sheets.sprites());
        }
        if (recipe.steps().isEmpty()
                && recipe.from().equals(recipe.to())
                && file.channels().isEmpty()
                && images.stream().allMatch(this::fits)) {
            warnOfMissing(font.glyphs().stream().map(Font.Glyph::codePoint));
            return sheets;
        }
        Limits.checkMemory(
                "its glyphs",
                Integer.BYTES
                        * sheets.font().glyphs().stream()
                                .mapToLong(glyph ->
                                        (long) glyph.box().width() * glyph.box().height())
                                .sum(),
                memory);
        return drawn(sheets.apart().withEach(file::fromItsChannel));
    }

    /** Takes glyphs at the scale of their file. */
    GlyphSheets drawn(Lettering lettering) throws FormatException {
        Lettering edited = edited(lettering, width -> width);
        if (recipe.from().equals(recipe.to())) {
            return arranged(edited);
        }
        if (edited.metrics().isField()) {
            warn("it is a distance field, which is never resampled, so at scale " + recipe.to()
                    + " it keeps its own pixels");
            return arranged(edited);
        }
        Limits.checkMemory(
                "its glyphs at scale " + recipe.to(),
                Integer.BYTES * edited.area() * new Resize(recipe.from(), recipe.to()).growth(),
                memory);
        return arranged(edited.scaled(
                recipe.from(),
                recipe.to(),
                PackOptions.resampling(options, recipe.from(), recipe.to()) == Resample.SMOOTH
                        && options.get(FONT_STYLE) != FontStyle.CRISP));
    }

    private Lettering edited(Lettering plain, IntUnaryOperator toPixels) {
        warnOfMissing(plain.letters().stream().map(Letter::codePoint));
        Lettering lettering = plain;
        for (EditStep step : recipe.steps()) {
            if (lettering.metrics().isField()) {
                warn(
                        "it is a distance field, which no edit applies to; outline and colour it with the engine's shader");
            } else if (step instanceof EditStep.Outline outline) {
                lettering = lettering.outlined(
                        toPixels.applyAsInt(outline.width()), outline.colour().pixel());
            } else if (step instanceof EditStep.Recolor recolor) {
                if (lettering.letters().stream().noneMatch(letter -> recolor.changes(letter.image()))) {
                    warn("the colour " + recolor.from() + " of its recolor occurs in none of its glyphs");
                }
                lettering = lettering.withEach(letter -> letter.with(recolor.apply(letter.image())));
            } else {
                warn("it is a font, which takes only the edits outline and recolor");
            }
        }
        return lettering;
    }

    private void warnOfMissing(Stream<Integer> present) {
        Set<Integer> missing = new TreeSet<>(recipe.required());
        present.forEach(missing::remove);
        if (!missing.isEmpty()) {
            warn("it lacks " + Words.count(missing.size(), "character") + ": "
                    + Words.some(missing.stream().map(FontFinisher::shown).toList()));
        }
    }

    private static String shown(int codePoint) {
        return Character.toString(codePoint) + " (U+" + String.format("%04X", codePoint) + ")";
    }

    private boolean fits(Image image) {
        return image.width() <= recipe.largest().width()
                && image.height() <= recipe.largest().height();
    }

    private GlyphSheets arranged(Lettering lettering) throws FormatException {
        for (Letter letter : lettering.letters()) {
            if (!fits(letter.image())) {
                throw tooLarge("its glyph " + shown(letter.codePoint()) + " of "
                        + Words.size(letter.image().width(), letter.image().height()));
            }
        }
        return GlyphSheets.of(lettering, recipe.largest(), recipe.margin());
    }
}
