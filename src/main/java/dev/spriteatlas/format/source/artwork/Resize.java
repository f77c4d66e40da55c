package dev.spriteatlas.format.source.artwork;

import static dev.spriteatlas.options.PackOptions.SCALES;

import dev.spriteatlas.graphics.atlas.Marks;
import dev.spriteatlas.graphics.atlas.Slice;
import dev.spriteatlas.graphics.geometry.Borders;
import dev.spriteatlas.graphics.geometry.Box;
import dev.spriteatlas.graphics.geometry.Pivot;
import dev.spriteatlas.graphics.geometry.Scale;
import dev.spriteatlas.graphics.geometry.Size;
import dev.spriteatlas.graphics.image.AxisFilter;
import dev.spriteatlas.graphics.image.Image;
import dev.spriteatlas.graphics.image.Resampling;
import dev.spriteatlas.options.Resample;
import dev.spriteatlas.support.diagnostics.FormatException;
import dev.spriteatlas.support.diagnostics.Limits;
import dev.spriteatlas.support.diagnostics.Message;
import org.jspecify.annotations.Nullable;

/** From the scale of a source to that of a variant. */
public record Resize(Scale from, Scale to) {
    public static final Resize NONE = new Resize(Scale.ONE, Scale.ONE);

    public boolean isNone() {
        return from.equals(to);
    }

    /** How many times the pixels grow, at least 1. */
    public long growth() {
        long side = to.convert(1000, from);
        return Math.max(1, (side * side + 999_999) / 1_000_000);
    }

    /** Refuses a size that no image may have. */
    public Size sizeOf(Image image) throws FormatException {
        long width = Math.max(1, to.convert(image.width(), from));
        long height = Math.max(1, to.convert(image.height(), from));
        try {
            Limits.checkImage("at scale " + to + " it", width, height);
        } catch (FormatException e) {
            throw new FormatException(Message.of(e.reason(), ", so lower that scale in ", SCALES), e);
        }
        return new Size((int) width, (int) height);
    }

    /** Draws a whole sprite at another size, as vector art can. Null if it cannot. */
    public interface Redrawing {
        @Nullable
        Image at(Size size) throws FormatException;
    }

    /** By its edges, so that boxes that touch still do. */
    public Box convert(Box box) {
        int x = (int) to.convert(box.x(), from);
        int y = (int) to.convert(box.y(), from);
        return new Box(x, y, (int) Math.max(1, to.convert(box.x() + box.width(), from) - x), (int)
                Math.max(1, to.convert(box.y() + box.height(), from) - y));
    }

    Borders convert(Borders borders) {
        return new Borders(
                width(borders.left()), width(borders.right()), width(borders.top()), width(borders.bottom()));
    }

    Pivot convert(Pivot pixels) {
        return pixels.times((int) to.convert(Limits.SIDE, from), (int) to.convert(Limits.SIDE, from))
                .dividedBy(Limits.SIDE, Limits.SIDE);
    }

    /** The sprite and all its marks at the new scale. */
    public DecodedSprite apply(DecodedSprite sprite, Redrawing redrawing, Resample resample) throws FormatException {
        Image image = sprite.image();
        Size size = sizeOf(image);

        Marks marks = sprite.marks();
        Borders split = marks.split();
        Axis across =
                axis(image.width(), size.width(), split == null ? 0 : split.left(), split == null ? 0 : split.right());
        Axis down = axis(
                image.height(), size.height(), split == null ? 0 : split.top(), split == null ? 0 : split.bottom());
        Image scaled = sprite.stretches() ? null : redrawing.at(size);
        if (scaled == null) {
            boolean smooth = resample == Resample.SMOOTH;
            scaled = Resampling.scale(image, filter(across, smooth), filter(down, smooth));
        }
        Marks points = points(marks, new Size(image.width(), image.height()), new Size(across.scaled(), down.scaled()));
        Marks scaledMarks = new Marks(
                points.pivot(), split(split, across, down), pad(marks.pad()), points.slices(), marks.userData());
        return new DecodedSprite(sprite.name(), scaled, scaledMarks, sprite.stretches(), sprite.origin());
    }

    /** The pivot and slices of a sprite that has been scaled from one size to another. */
    Marks points(Marks marks, Size before, Size after) {
        Axis across = new Axis(before.width(), after.width(), 0, 0);
        Axis down = new Axis(before.height(), after.height(), 0, 0);
        return new Marks(
                point(marks.pivot(), across, down),
                null,
                null,
                marks.slices().stream().map(slice -> slice(slice, across, down)).toList(),
                marks.userData());
    }

    /** A tiny nine-patch is made large enough to keep a pixel of each border, and one to stretch. */
    private static Axis axis(int length, int scaled, int before, int after) {
        int parts = (before > 0 ? 1 : 0) + (after > 0 ? 1 : 0) + (length > before + after ? 1 : 0);
        return new Axis(length, Math.max(scaled, Math.min(length, parts)), before, after);
    }

    /** A side's length before and after, with its nine-patch borders before. */
    private record Axis(int length, int scaled, int before, int after) {
        int middle() {
            return length - before - after;
        }

        /** By the lengths and not by the scale, so that what is at an edge stays there. */
        int place(long position) {
            return (int) Math.max(
                    Integer.MIN_VALUE / 2,
                    Math.min(Integer.MAX_VALUE / 2, Math.floorDiv(2 * position * scaled + length, 2L * length)));
        }
    }

    /** The two borders, leaving a pixel to stretch where there was one. */
    private int[] borders(Axis axis) {
        int room = axis.scaled() - (axis.middle() > 0 ? 1 : 0);
        int before = Math.min(room - (axis.after() > 0 && room > 1 ? 1 : 0), width(axis.before()));
        int after = axis.middle() == 0 ? room - before : width(axis.after());
        while (before + after > room && before + after > 0) {
            if (before > after) {
                before--;
            } else {
                after--;
            }
        }
        return new int[] {before, after};
    }

    /** A border keeps at least a pixel. A width of -1 says that there is none. */
    int width(int pixels) {
        return pixels <= 0 ? pixels : (int) Math.max(1, Math.min(Limits.SIDE, to.convert(pixels, from)));
    }

    /** Borders and middle are scaled apart, or a corner's colour would be stretched across the whole patch. */
    private AxisFilter filter(Axis axis, boolean smooth) {
        AxisFilter filter = new AxisFilter(axis.scaled(), smooth);
        if (axis.before() < 0 || axis.after() < 0 || axis.middle() <= 0) {
            return filter.add(axis.length(), axis.scaled());
        }
        int[] borders = borders(axis);
        return filter.add(axis.before(), borders[0])
                .add(axis.middle(), axis.scaled() - borders[0] - borders[1])
                .add(axis.after(), borders[1]);
    }

    private @Nullable Borders split(@Nullable Borders split, Axis across, Axis down) {
        if (split == null) {
            return null;
        }
        int[] sides = borders(across);
        int[] ends = borders(down);
        return new Borders(sides[0], sides[1], ends[0], ends[1]);
    }

    private @Nullable Borders pad(@Nullable Borders pad) {
        return pad == null ? null : convert(pad);
    }

    private static @Nullable Pivot point(@Nullable Pivot pivot, Axis across, Axis down) {
        return pivot == null
                ? null
                : pivot.times(across.scaled(), down.scaled()).dividedBy(across.length(), down.length());
    }

    private Slice slice(Slice slice, Axis across, Axis down) {
        Box box = slice.bounds();
        int x = across.place(box.x());
        int y = down.place(box.y());
        Box bounds = new Box(
                x,
                y,
                Math.max(1, across.place((long) box.x() + box.width()) - x),
                Math.max(1, down.place((long) box.y() + box.height()) - y));
        Borders split = slice.split();
        Axis sides = new Axis(
                box.width(), bounds.width(), split == null ? 0 : split.left(), split == null ? 0 : split.right());
        Axis ends = new Axis(
                box.height(), bounds.height(), split == null ? 0 : split.top(), split == null ? 0 : split.bottom());
        return new Slice(
                slice.name(), bounds, point(slice.pivot(), sides, ends), split(split, sides, ends), slice.userData());
    }
}
