package dev.spriteatlas.pack.fonts;

import static dev.spriteatlas.options.PackOptions.ALSO_READ;
import static dev.spriteatlas.options.PackOptions.CELLS;
import static dev.spriteatlas.options.PackOptions.COLOR_KEY;
import static dev.spriteatlas.options.PackOptions.EXCLUDE_LAYERS;
import static dev.spriteatlas.options.PackOptions.FONT_STYLE;
import static dev.spriteatlas.options.PackOptions.GLYPHS;
import static dev.spriteatlas.options.PackOptions.GRID;
import static dev.spriteatlas.options.PackOptions.GRID_MARGIN;
import static dev.spriteatlas.options.PackOptions.GRID_ORDER;
import static dev.spriteatlas.options.PackOptions.GRID_SPACING;

import dev.spriteatlas.format.source.font.GridFont;
import dev.spriteatlas.graphics.atlas.SourceData;
import dev.spriteatlas.graphics.font.Lettering;
import dev.spriteatlas.graphics.image.Image;
import dev.spriteatlas.options.FontStyle;
import dev.spriteatlas.options.Option;
import dev.spriteatlas.options.Step;
import dev.spriteatlas.pack.measure.Measurement;
import dev.spriteatlas.pack.measure.SourceReader;
import dev.spriteatlas.pack.scan.FontSource;
import dev.spriteatlas.pack.scan.Recipe;
import dev.spriteatlas.pack.scan.SourceFile;
import dev.spriteatlas.support.diagnostics.FormatException;
import dev.spriteatlas.support.diagnostics.Message;
import dev.spriteatlas.support.diagnostics.Words;
import java.io.IOException;
import java.util.ArrayList;
import java.util.List;
import java.util.Set;
import java.util.function.Consumer;
import java.util.function.Predicate;

/** Decodes the pictures of bitmap fonts. */
record FontPictures(SourceReader reader) {
    private static final Set<Option<?>> OF_GRIDS = Set.of(GRID, CELLS, GRID_MARGIN, GRID_SPACING, GRID_ORDER);

    /** The font's pictures, without the settings that would cut or change them as sprites. */
    static List<SourceFile> of(FontSource font) {
        Predicate<Option<?>> idle = option -> option.isReadBy(Step.MEASURE)
                && option != ALSO_READ
                && option != COLOR_KEY
                && option != EXCLUDE_LAYERS
                && (font.description().isPresent() || !OF_GRIDS.contains(option));
        boolean holdsFields = font.description()
                .filter(file ->
                        file.font().metrics().isField() || font.file().options().get(FONT_STYLE) == FontStyle.SDF)
                .isPresent();
        return font.pictures().stream()
                .map(picture -> picture.with(picture.options().without(idle)))
                .map(picture -> holdsFields ? picture.holding(Recipe.Content.DISTANCE_FIELDS) : picture)
                .toList();
    }

    List<Image> pages(FontSource font) throws IOException, FormatException {
        List<Image> pages = new ArrayList<>();
        for (SourceFile page : of(font)) {
            try {
                pages.add(reader.open(
                        page, List.of(page.recipe()), cutter -> cutter.cut(0).content()));
            } catch (FormatException e) {
                throw new FormatException(
                        Message.of("its image " + page.shownAs() + " cannot be read: ", e.reason()), e);
            }
        }
        return pages;
    }

    Lettering grid(FontSource font, Consumer<String> warn) throws IOException, FormatException {
        SourceFile picture = of(font).get(0);
        List<Integer> characters =
                font.file().options().seenBy(Step.FONT).get(GLYPHS).codePoints();
        return reader.open(picture, List.of(picture.recipe()), cutter -> {
            List<Image> cells = new ArrayList<>();
            for (int i = 0; i < Math.min(characters.size(), cutter.spriteCount()); i++) {
                cells.add(cutter.cut(i).content());
            }
            Measurement measurement = cutter.measurement(0, List.of());
            measurement.warnings().forEach(warn);
            int count = cutter.spriteCount();
            for (SourceData data : measurement.data()) {
                count = data instanceof SourceData.Grid grid ? grid.columns() * grid.rows() : count;
            }
            if (characters.size() > count) {
                throw FormatException.of(
                        "it has " + Words.count(count, "cell") + " for the " + characters.size() + " characters of ",
                        font.file().options().describe(GLYPHS));
            }
            return GridFont.of(characters, cells);
        });
    }
}
