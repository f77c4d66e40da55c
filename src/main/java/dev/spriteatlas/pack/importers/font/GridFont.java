package dev.spriteatlas.pack.importers.font;

import static dev.spriteatlas.options.PackOptions.CELLS;
import static dev.spriteatlas.options.PackOptions.FONT_STYLE;
import static dev.spriteatlas.options.PackOptions.GLYPHS;
import static dev.spriteatlas.options.PackOptions.GRID;
import static dev.spriteatlas.options.PackOptions.GRID_MARGIN;
import static dev.spriteatlas.options.PackOptions.GRID_ORDER;
import static dev.spriteatlas.options.PackOptions.GRID_SPACING;

import dev.spriteatlas.format.source.artwork.CutArtwork;
import dev.spriteatlas.format.source.artwork.DecodedSprite;
import dev.spriteatlas.format.source.artwork.Origin;
import dev.spriteatlas.format.source.artwork.Shaping;
import dev.spriteatlas.format.source.font.GridLetters;
import dev.spriteatlas.format.source.font.IslandCells;
import dev.spriteatlas.graphics.atlas.SourceData;
import dev.spriteatlas.graphics.font.GlyphSheets;
import dev.spriteatlas.graphics.font.Letter;
import dev.spriteatlas.graphics.font.Lettering;
import dev.spriteatlas.graphics.geometry.Box;
import dev.spriteatlas.graphics.image.Image;
import dev.spriteatlas.options.Cells.Found;
import dev.spriteatlas.options.FontStyle;
import dev.spriteatlas.options.Option;
import dev.spriteatlas.options.Options;
import dev.spriteatlas.pack.importers.image.ImageImporter;
import dev.spriteatlas.pack.importers.image.Picture;
import dev.spriteatlas.pack.source.Folder;
import dev.spriteatlas.pack.source.Reads;
import dev.spriteatlas.pack.source.Source;
import dev.spriteatlas.store.input.InputFile;
import dev.spriteatlas.support.diagnostics.FormatException;
import dev.spriteatlas.support.diagnostics.Words;
import java.io.IOException;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.stream.IntStream;

/** A picture whose cells hold the characters of {@code glyphs}. */
public final class GridFont extends FontContents {
    private static final Set<Option<?>> OF_GRIDS = Set.of(GRID, CELLS, GRID_MARGIN, GRID_SPACING, GRID_ORDER);

    private final Picture picture;

    private GridFont(Picture picture) {
        this.picture = picture;
    }

    public static void claim(Folder folder) {
        for (InputFile file : folder.unclaimed()) {
            Options options = folder.optionsFor(file);
            if (!options.get(GLYPHS).codePoints().isEmpty() && ImageImporter.isImage(file, folder)) {
                Source source = Picture.source(file, options);
                if (CutArtwork.asksForCells(options)
                        && source.contents() instanceof Picture picture
                        && !picture.isFramed()) {
                    folder.add(source.with(options, new GridFont(picture)));
                } else {
                    folder.findings()
                            .warn(
                                    file.shownAs() + " is no font, since it has no grid for ",
                                    options.describe(GLYPHS),
                                    ". Give it a line with grid or cells.");
                }
            }
        }
    }

    @Override
    List<InputFile> ownFiles() {
        return picture.files();
    }

    @Override
    public Optional<InputFile> picture() {
        return picture.picture();
    }

    @Override
    String ownKey(Options options) {
        return picture.key(options).toString();
    }

    @Override
    Glyphs open(List<FontFinisher> finishers, Reads reads, Path folder) throws IOException, FormatException {
        Options options = finishers.get(0).options();
        Source source = finishers.get(0).source();
        return picture.open(List.of(bare(source.with(Shaping.NONE), OF_GRIDS)), reads, cutter -> {
            CutArtwork artwork = cutter.artwork();
            for (FontFinisher finisher : finishers) {
                finisher.noteWhatWasRead(artwork);
            }
            return source.options().get(CELLS).orElse(null) == Found.ISLANDS
                    ? ofIslands(artwork, options)
                    : ofGrid(artwork, options);
        });
    }

    private static Glyphs ofGrid(CutArtwork artwork, Options options) throws IOException, FormatException {
        List<Integer> characters = options.get(GLYPHS).codePoints();
        int count = artwork.spriteCount();
        for (SourceData.Named each : artwork.data()) {
            count = each.data() instanceof SourceData.Grid grid ? grid.columns() * grid.rows() : count;
        }
        checkCount(count, options);
        List<Image> cells = new ArrayList<>();
        List<Origin.Cut> cuts = new ArrayList<>();
        for (int i = 0; i < Math.min(characters.size(), artwork.spriteCount()); i++) {
            DecodedSprite cell = artwork.decode(i);
            cells.add(shown(artwork, cell));
            for (Origin.Cut cut : cell.origin().cuts()) {
                cuts.add(new Origin.Cut(cut.box(), cut.kind(), Character.toString(characters.get(i))));
            }
        }
        return new Cells(GridLetters.of(characters, cells), cuts);
    }

    private static Glyphs ofIslands(CutArtwork artwork, Options options) throws IOException, FormatException {
        List<Integer> characters = options.get(GLYPHS).codePoints();
        Map<Box, Image> islands = new LinkedHashMap<>();
        for (int i = 0; i < artwork.spriteCount(); i++) {
            DecodedSprite island = artwork.decode(i);
            island.origin().cuts().forEach(cut -> islands.putIfAbsent(cut.box(), shown(artwork, island)));
        }
        IslandCells cells = IslandCells.of(characters, islands);
        checkCount(cells.images().size(), options);
        List<Origin.Cut> cuts = IntStream.range(0, characters.size())
                .mapToObj(i ->
                        new Origin.Cut(cells.boxes().get(i), Origin.Kind.ISLAND, Character.toString(characters.get(i))))
                .filter(cut -> !cut.box().isEmpty())
                .toList();
        return new Cells(GridLetters.of(characters, cells.images()), cuts);
    }

    private static void checkCount(int cells, Options options) throws FormatException {
        int characters = options.get(GLYPHS).codePoints().size();
        if (characters > cells) {
            throw FormatException.of(
                    "it has " + Words.count(cells, "cell") + " for the " + characters + " characters of ",
                    options.describe(GLYPHS));
        }
    }

    private record Cells(Lettering lettering, List<Origin.Cut> cuts) implements Glyphs {
        @Override
        public Map<String, GlyphSheets> finish(FontFinisher finisher) throws FormatException {
            if (finisher.options().get(FONT_STYLE) == FontStyle.SDF) {
                finisher.warn("it is a grid, of which fontStyle=sdf makes no distance field");
            }
            finisher.noteMissing(
                    finisher.options().get(GLYPHS).codePoints(),
                    lettering.letters().stream().map(Letter::codePoint));
            return Map.of("", finisher.drawn(lettering));
        }
    }
}
