package dev.spriteatlas.pack.read;

import dev.spriteatlas.format.source.artwork.Clip;
import dev.spriteatlas.format.source.artwork.LocalName;
import dev.spriteatlas.format.source.artwork.Movement;
import dev.spriteatlas.format.source.artwork.Origin;
import dev.spriteatlas.graphics.atlas.Direction;
import dev.spriteatlas.graphics.atlas.Font;
import dev.spriteatlas.graphics.atlas.Marks;
import dev.spriteatlas.graphics.atlas.Shape;
import dev.spriteatlas.graphics.atlas.Slice;
import dev.spriteatlas.graphics.atlas.SourceData;
import dev.spriteatlas.graphics.atlas.UserData;
import dev.spriteatlas.graphics.geometry.Borders;
import dev.spriteatlas.graphics.geometry.Box;
import dev.spriteatlas.graphics.geometry.Pivot;
import dev.spriteatlas.graphics.geometry.Size;
import dev.spriteatlas.graphics.image.Orientation;
import dev.spriteatlas.pack.source.Imported;
import dev.spriteatlas.pack.source.Piece;
import dev.spriteatlas.store.state.StateInput;
import dev.spriteatlas.store.state.StateOutput;
import java.math.BigDecimal;
import java.util.Set;
import org.jspecify.annotations.Nullable;

/** The stored form of what a source holds. */
final class ImportedCodec {
    private ImportedCodec() {}

    static Imported read(StateInput in) {
        return new Imported(
                in.getAll(ImportedCodec::readPiece),
                in.getAll(ImportedCodec::readClip),
                in.getAll(ImportedCodec::readData),
                in.getAll(StateInput::getInt),
                in.getAll(StateInput::getString),
                in.getAll(StateInput::getString),
                in.getFlag());
    }

    static void write(Imported imported, StateOutput out) {
        out.putAll(imported.pieces(), piece -> write(piece, out));
        out.putAll(imported.clips(), clip -> write(clip, out));
        out.putAll(imported.data(), data -> write(data, out));
        out.putAll(imported.recoloured(), out::putInt).putAll(imported.lacking(), out::putString);
        out.putAll(imported.warnings(), out::putString).putFlag(imported.dependsOnJdk());
    }

    private static Piece readPiece(StateInput in) {
        return new Piece(
                in.getInt(),
                readName(in),
                new Shape(in.getInt(), in.getInt(), readBox(in), in.getFlag() ? readMarks(in) : Marks.NONE),
                in.getDigest(),
                readOrigin(in),
                Piece.Use.valueOf(in.getString()));
    }

    private static void write(Piece piece, StateOutput out) {
        Shape shape = piece.shape();
        write(piece.name(), out.putInt(piece.index()));
        write(shape.content(), out.putInt(shape.fullWidth()).putInt(shape.fullHeight()));
        out.putFlag(!shape.marks().isEmpty());
        if (!shape.marks().isEmpty()) {
            write(shape.marks(), out);
        }
        write(piece.origin(), out.putDigest(piece.pixels()));
        out.putString(piece.use().name());
    }

    private static Origin readOrigin(StateInput in) {
        return new Origin(
                readSize(in),
                in.getInt(),
                in.getAll(cut -> new Origin.Cut(readBox(cut), Origin.Kind.valueOf(cut.getString()), cut.getString())),
                in.getAll(move -> new Movement(
                        new Orientation(move.getFlag(), move.getFlag(), move.getFlag()),
                        readSize(move),
                        readBox(move))),
                in.getFlag());
    }

    private static void write(Origin origin, StateOutput out) {
        out.putInts(origin.size().width(), origin.size().height(), origin.frame());
        out.putAll(
                origin.cuts(),
                cut -> write(cut.box(), out).putString(cut.kind().name()).putString(cut.label()));
        out.putAll(origin.moves(), move -> {
            Orientation turn = move.orientation();
            out.putFlag(turn.transposed()).putFlag(turn.mirroredAcross()).putFlag(turn.mirroredDown());
            write(move.kept(), out.putInts(move.turned().width(), move.turned().height()));
        });
        out.putFlag(origin.retouched());
    }

    private static LocalName readName(StateInput in) {
        return new LocalName(in.getNullable(StateInput::getString), in.getString());
    }

    private static void write(LocalName name, StateOutput out) {
        out.putNullable(name.part(), out::putString).putString(name.suffix());
    }

    private static Marks readMarks(StateInput in) {
        return new Marks(
                readPivot(in),
                readBorders(in),
                readBorders(in),
                in.getAll(ImportedCodec::readSlice),
                in.getAll(data -> new UserData(data.getString(), data.getString())));
    }

    private static void write(Marks marks, StateOutput out) {
        writePivot(marks.pivot(), out);
        writeBorders(marks.split(), out);
        writeBorders(marks.pad(), out);
        out.putAll(marks.slices(), slice -> write(slice, out));
        out.putAll(marks.userData(), data -> out.putString(data.layer()).putString(data.text()));
    }

    private static Slice readSlice(StateInput in) {
        return new Slice(in.getString(), readBox(in), readPivot(in), readBorders(in), in.getString());
    }

    private static void write(Slice slice, StateOutput out) {
        write(slice.bounds(), out.putString(slice.name()));
        writePivot(slice.pivot(), out);
        writeBorders(slice.split(), out);
        out.putString(slice.userData());
    }

    private static Clip readClip(StateInput in) {
        return new Clip(
                readName(in),
                in.getNullable(code -> Direction.ofCode(code.getInt())),
                in.getInt(),
                in.getAll(frame -> new Clip.Frame(readName(frame), frame.getInt())),
                in.getString());
    }

    private static void write(Clip clip, StateOutput out) {
        write(clip.name(), out);
        out.putNullable(clip.direction(), direction -> out.putInt(direction.code()))
                .putInt(clip.repeat());
        out.putAll(clip.frames(), frame -> {
            write(frame.sprite(), out);
            out.putInt(frame.millis());
        });
        out.putString(clip.userData());
    }

    private static SourceData.Named readData(StateInput in) {
        return new SourceData.Named(
                in.getString(),
                in.getFlag() ? readFont(in) : new SourceData.Grid(in.getInt(), in.getInt(), readSize(in)));
    }

    private static void write(SourceData.Named named, StateOutput out) {
        out.putString(named.name());
        if (named.data() instanceof Font font) {
            write(font, out.putFlag(true));
        } else if (named.data() instanceof SourceData.Grid grid) {
            out.putFlag(false)
                    .putInts(
                            grid.columns(),
                            grid.rows(),
                            grid.cell().width(),
                            grid.cell().height());
        }
    }

    private static Font readFont(StateInput in) {
        return new Font(
                new Font.Metrics(
                        in.getInt(),
                        in.getInt(),
                        in.getInt(),
                        new Borders(in.getInt(), in.getInt(), in.getInt(), in.getInt()),
                        in.getString(),
                        in.getInt()),
                in.getInt(),
                in.getAll(at ->
                        new Font.Glyph(at.getInt(), at.getInt(), readBox(at), at.getInt(), at.getInt(), at.getInt())),
                in.getAll(at -> new Font.Kerning(at.getInt(), at.getInt(), at.getInt())),
                Set.copyOf(in.getAll(StateInput::getInt)));
    }

    private static void write(Font font, StateOutput out) {
        Font.Metrics metrics = font.metrics();
        Borders padding = metrics.padding();
        out.putInts(metrics.size(), metrics.lineHeight(), metrics.base());
        out.putInts(padding.left(), padding.right(), padding.top(), padding.bottom());
        out.putString(metrics.field()).putInts(metrics.spread(), font.spriteCount());
        out.putAll(
                font.glyphs(),
                glyph -> write(glyph.box(), out.putInts(glyph.codePoint(), glyph.sprite()))
                        .putInts(glyph.left(), glyph.top(), glyph.advance()));
        out.putAll(font.kernings(), pair -> out.putInts(pair.first(), pair.next(), pair.by()));
        out.putAll(font.pictures(), out::putInt);
    }

    private static Size readSize(StateInput in) {
        return new Size(in.getInt(), in.getInt());
    }

    private static Box readBox(StateInput in) {
        return new Box(in.getInt(), in.getInt(), in.getInt(), in.getInt());
    }

    private static StateOutput write(Box box, StateOutput out) {
        return out.putInt(box.x()).putInt(box.y()).putInt(box.width()).putInt(box.height());
    }

    private static @Nullable Pivot readPivot(StateInput in) {
        return in.getFlag() ? new Pivot(readDecimal(in), readDecimal(in)) : null;
    }

    private static BigDecimal readDecimal(StateInput in) {
        return BigDecimal.valueOf(in.getLong(), Pivot.PLACES);
    }

    private static void writePivot(@Nullable Pivot pivot, StateOutput out) {
        out.putNullable(pivot, point -> {
            out.putLong(point.x().movePointRight(Pivot.PLACES).longValueExact());
            out.putLong(point.y().movePointRight(Pivot.PLACES).longValueExact());
        });
    }

    private static @Nullable Borders readBorders(StateInput in) {
        return in.getFlag() ? new Borders(in.getInt(), in.getInt(), in.getInt(), in.getInt()) : null;
    }

    private static void writeBorders(@Nullable Borders borders, StateOutput out) {
        out.putNullable(borders, widths -> out.putInts(widths.left(), widths.right(), widths.top(), widths.bottom()));
    }
}
