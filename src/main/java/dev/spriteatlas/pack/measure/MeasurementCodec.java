package dev.spriteatlas.pack.measure;

import dev.spriteatlas.format.source.artwork.Clip;
import dev.spriteatlas.format.source.artwork.LocalName;
import dev.spriteatlas.graphics.atlas.Direction;
import dev.spriteatlas.graphics.atlas.Marks;
import dev.spriteatlas.graphics.atlas.Shape;
import dev.spriteatlas.graphics.atlas.Slice;
import dev.spriteatlas.graphics.atlas.SourceData;
import dev.spriteatlas.graphics.atlas.UserData;
import dev.spriteatlas.graphics.geometry.Borders;
import dev.spriteatlas.graphics.geometry.Box;
import dev.spriteatlas.graphics.geometry.Pivot;
import dev.spriteatlas.graphics.geometry.Size;
import dev.spriteatlas.store.state.StateInput;
import dev.spriteatlas.store.state.StateOutput;
import java.math.BigDecimal;
import org.jspecify.annotations.Nullable;

/** The stored form of a {@link Measurement}. */
final class MeasurementCodec {
    private MeasurementCodec() {}

    static Measurement read(StateInput in) {
        return new Measurement(
                in.getAll(MeasurementCodec::readSprite),
                in.getAll(MeasurementCodec::readClip),
                in.getAll(MeasurementCodec::readData),
                in.getAll(StateInput::getString),
                in.getFlag());
    }

    static void write(Measurement measurement, StateOutput out) {
        out.putAll(measurement.sprites(), sprite -> write(sprite, out));
        out.putAll(measurement.clips(), clip -> write(clip, out));
        out.putAll(measurement.data(), data -> write(data, out));
        out.putAll(measurement.warnings(), out::putString).putFlag(measurement.dependsOnJdk());
    }

    private static SpriteMetrics readSprite(StateInput in) {
        LocalName name = readName(in);
        Shape shape = new Shape(in.getInt(), in.getInt(), readBox(in), in.getFlag() ? readMarks(in) : Marks.NONE);
        return new SpriteMetrics(name, shape, in.getFlag(), in.getDigest());
    }

    private static void write(SpriteMetrics sprite, StateOutput out) {
        Shape shape = sprite.shape();
        write(sprite.name(), out);
        write(shape.content(), out.putInt(shape.fullWidth()).putInt(shape.fullHeight()));
        out.putFlag(!shape.marks().isEmpty());
        if (!shape.marks().isEmpty()) {
            write(shape.marks(), out);
        }
        out.putFlag(sprite.stretches()).putDigest(sprite.pixels());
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
                in.getAll(MeasurementCodec::readSlice),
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

    private static SourceData readData(StateInput in) {
        return switch (in.getString()) {
            case "grid" -> new SourceData.Grid(in.getInt(), in.getInt(), new Size(in.getInt(), in.getInt()));
            case "cuts" -> new SourceData.Cuts(in.getAll(MeasurementCodec::readBox));
            case "recoloured" -> new SourceData.Recoloured(in.getAll(StateInput::getInt));
            default -> throw new IllegalArgumentException("unknown kind of data");
        };
    }

    private static void write(SourceData data, StateOutput out) {
        if (data instanceof SourceData.Grid grid) {
            out.putString("grid")
                    .putInts(
                            grid.columns(),
                            grid.rows(),
                            grid.cell().width(),
                            grid.cell().height());
        } else if (data instanceof SourceData.Cuts cuts) {
            out.putString("cuts").putAll(cuts.boxes(), box -> write(box, out));
        } else if (data instanceof SourceData.Recoloured recoloured) {
            out.putString("recoloured").putAll(recoloured.steps(), out::putInt);
        }
    }

    private static Box readBox(StateInput in) {
        return new Box(in.getInt(), in.getInt(), in.getInt(), in.getInt());
    }

    private static void write(Box box, StateOutput out) {
        out.putInt(box.x()).putInt(box.y()).putInt(box.width()).putInt(box.height());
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
