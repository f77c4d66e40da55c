package dev.spriteatlas.pack.importers.font;

import dev.spriteatlas.format.source.artwork.CutArtwork;
import dev.spriteatlas.format.source.artwork.DecodedSprite;
import dev.spriteatlas.format.source.artwork.LocalName;
import dev.spriteatlas.format.source.artwork.Origin;
import dev.spriteatlas.graphics.atlas.Font;
import dev.spriteatlas.graphics.atlas.Marks;
import dev.spriteatlas.graphics.atlas.Shape;
import dev.spriteatlas.graphics.atlas.SourceData;
import dev.spriteatlas.graphics.font.GlyphSheets;
import dev.spriteatlas.graphics.geometry.Box;
import dev.spriteatlas.graphics.image.Image;
import dev.spriteatlas.options.Option;
import dev.spriteatlas.options.Options;
import dev.spriteatlas.options.PackOptions;
import dev.spriteatlas.options.Step;
import dev.spriteatlas.pack.source.Contents;
import dev.spriteatlas.pack.source.Imported;
import dev.spriteatlas.pack.source.Piece;
import dev.spriteatlas.pack.source.Reads;
import dev.spriteatlas.pack.source.Source;
import dev.spriteatlas.pack.source.Sources;
import dev.spriteatlas.store.input.InputFile;
import dev.spriteatlas.support.diagnostics.Findings;
import dev.spriteatlas.support.diagnostics.FormatException;
import dev.spriteatlas.support.diagnostics.ProblemKind;
import dev.spriteatlas.support.files.ScratchFolder;
import dev.spriteatlas.support.hash.Digest;
import java.io.IOException;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.stream.Stream;

/** What the importers of fonts share: from glyphs on sheets to the pieces and metrics of a source. */
abstract class FontContents implements Contents {
    private static final ProblemKind BAD_FONT = ProblemKind.of(
            "font cannot be made",
            "fonts cannot be made",
            "Mend each, or leave it out with ",
            PackOptions.EXCLUDES,
            ".");

    private final GlyphSprites sprites = new GlyphSprites();

    /** The glyphs of an open font file, from which each source makes its fonts. */
    interface Glyphs {
        /** The fonts by the ending of their names. */
        Map<String, GlyphSheets> finish(FontFinisher finisher) throws IOException, FormatException;

        /** Where the glyphs lie in the source's picture. */
        default List<Origin.Cut> cuts() {
            return List.of();
        }
    }

    /** Does what the sources have in common, such as rendering or decoding. The folder is for scratch files. */
    abstract Glyphs open(List<FontFinisher> finishers, Reads reads, Path folder) throws IOException, FormatException;

    /** All that decides the glyphs besides the options of {@link Step#FONT}, as text. */
    abstract String ownKey(Options options);

    /** Without the files of the sprites that are characters. */
    abstract List<InputFile> ownFiles();

    @Override
    public void borrow(Source own, Sources all, Findings.Builder findings) {
        sprites.find(own.options(), all);
    }

    @Override
    public final List<InputFile> files() {
        return Stream.concat(ownFiles().stream(), sprites.files()).distinct().toList();
    }

    @Override
    public final Digest key(Options options) {
        return options.seenBy(Step.FONT)
                .key()
                .with(Digest.of(FontFinisher.Room.of(options) + ownKey(options) + sprites.key()));
    }

    @Override
    public final boolean isCostly() {
        return true;
    }

    @Override
    public final List<Imported> read(List<Source> sources, Reads reads, Sink sink) throws IOException, FormatException {
        // The glyphs, an edited copy of them, and their sprites.
        long memory = reads.budget().forOneFile() / 3;
        List<FontFinisher> finishers = new ArrayList<>();
        try (ScratchFolder scratch = ScratchFolder.in(reads.workDirectory().resolve("natives"))) {
            for (Source source : sources) {
                finishers.add(new FontFinisher(source, memory, sprites.read(source, reads)));
            }
            Glyphs glyphs = open(finishers, reads, scratch.path());
            List<Imported> results = new ArrayList<>();
            for (FontFinisher finisher : finishers) {
                List<Piece> pieces = new ArrayList<>();
                List<SourceData.Named> fonts = new ArrayList<>();
                for (Map.Entry<String, GlyphSheets> font :
                        glyphs.finish(finisher).entrySet()) {
                    fonts.add(
                            new SourceData.Named(font.getKey(), font.getValue().font()));
                    addPieces(font.getKey(), font.getValue(), glyphs.cuts(), pieces, sink);
                }
                results.add(finisher.result(pieces, fonts));
            }
            return results;
        } catch (FormatException e) {
            throw e.blaming(BAD_FONT);
        }
    }

    private static void addPieces(
            String ending, GlyphSheets sheets, List<Origin.Cut> cuts, List<Piece> pieces, Sink sink)
            throws IOException {
        Font font = sheets.font();
        sink.expect(font.spriteCount());
        for (int i = 0; i < font.spriteCount(); i++) {
            Image image = sheets.sprites().get(i);
            Piece piece = new Piece(
                    pieces.size(),
                    LocalName.WHOLE_FILE.plus(font.spriteName(ending, i)),
                    new Shape(image.width(), image.height(), new Box(0, 0, image.width(), image.height()), Marks.NONE),
                    image.digest(),
                    Origin.of(image, 0, cuts),
                    font.metrics().isField() ? Piece.Use.EXACT : Piece.Use.FINISHED);
            pieces.add(piece);
            sink.accept(piece, image);
        }
    }

    /** A font's picture without the settings that would change it as a sprite. It keeps the given ones. */
    static Source bare(Source picture, Set<Option<?>> kept) {
        Set<Option<?>> reading = Set.of(PackOptions.ALSO_READ, PackOptions.COLOR_KEY, PackOptions.EXCLUDE_LAYERS);
        return picture.with(
                picture.options().without(option -> !reading.contains(option) && !kept.contains(option)),
                picture.contents());
    }

    /** The pixels of one sprite of a picture, as a browser shows them. */
    static Image shown(CutArtwork artwork, DecodedSprite sprite) {
        return artwork.file().inSrgb(sprite.image());
    }
}
