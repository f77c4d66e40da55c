package dev.spriteatlas.format.source.artwork;

import dev.spriteatlas.graphics.atlas.Marks;
import dev.spriteatlas.graphics.atlas.Shape;
import dev.spriteatlas.graphics.geometry.Borders;
import dev.spriteatlas.graphics.geometry.Box;
import dev.spriteatlas.graphics.geometry.Pivot;
import dev.spriteatlas.graphics.geometry.Rotation;
import dev.spriteatlas.graphics.image.Orientation;
import java.math.BigDecimal;

/**
 * One sprite on a sheet.
 *
 * @param line in the description
 * @param x with {@code y}, where its pixels start on the sheet
 * @param rotation how its pixels were turned to lie there
 * @param mirroring what to do to its pixels once they are turned back
 * @param mesh empty unless the sheet is packed as polygons
 * @param shape the sprite as it was before trimming and rotation
 */
public record SheetRegion(
        String name, int line, int x, int y, Rotation rotation, Orientation mirroring, Mesh mesh, Shape shape) {
    /** What it covers of the sheet. */
    public Box onSheet() {
        Box content = shape.content();
        return rotation == Rotation.NONE
                ? new Box(x, y, content.width(), content.height())
                : new Box(x, y, content.height(), content.width());
    }

    public LocalName localName() {
        return new LocalName(name, "");
    }

    public SheetRegion withName(String newName) {
        return new SheetRegion(newName, line, x, y, rotation, mirroring, mesh, shape);
    }

    public SheetRegion withMarks(Marks marks) {
        return with(mirroring, new Shape(shape.fullWidth(), shape.fullHeight(), shape.content(), marks));
    }

    public SheetRegion withMesh(Mesh newMesh) {
        return new SheetRegion(name, line, x, y, rotation, mirroring, newMesh, shape);
    }

    /** For pixels that lie upside down on the sheet. Their place in the untrimmed sprite stays. */
    public SheetRegion halfTurned() {
        return with(new Orientation(false, true, true), shape);
    }

    /** The whole untrimmed sprite in a mirror, with its pivot. */
    public SheetRegion flipped(boolean across, boolean down) {
        Box content = shape.content();
        Borders margins = shape.margins();
        Box moved = new Box(
                across ? margins.right() : content.x(),
                down ? margins.bottom() : content.y(),
                content.width(),
                content.height());
        Marks marks = shape.marks();
        Pivot pivot = marks.pivot();
        if (pivot != null) {
            marks = marks.withPivot(new Pivot(
                    across ? BigDecimal.valueOf(shape.fullWidth()).subtract(pivot.x()) : pivot.x(),
                    down ? BigDecimal.valueOf(shape.fullHeight()).subtract(pivot.y()) : pivot.y()));
        }
        return with(
                new Orientation(false, across, down), new Shape(shape.fullWidth(), shape.fullHeight(), moved, marks));
    }

    /** Whether some of its pixels lie outside its untrimmed size, as they often do in a sheet that was tuned by hand. */
    public boolean overhangs() {
        return !shape.content().isEmpty() && !shape.content().liesWithin(shape.fullWidth(), shape.fullHeight());
    }

    /** With an untrimmed size that holds all its pixels. The pivot and the slices stay on the same pixels. */
    public SheetRegion grown() {
        if (!overhangs()) {
            return this;
        }
        Box content = shape.content();
        int left = Math.max(0, -content.x());
        int top = Math.max(0, -content.y());
        Marks marks = shape.marks();
        Marks moved = new Marks(
                marks.pivot() == null ? null : marks.pivot().plus(left, top),
                marks.split(),
                marks.pad(),
                marks.slices().stream()
                        .map(slice -> slice.withBounds(slice.bounds().movedBy(left, top)))
                        .toList(),
                marks.userData());
        int width = left + Math.max(shape.fullWidth(), content.x() + content.width());
        int height = top + Math.max(shape.fullHeight(), content.y() + content.height());
        return with(mirroring, new Shape(width, height, content.movedBy(left, top), moved));
    }

    /** Whether another line of a description says just what this one says. */
    public boolean isRepeatedBy(SheetRegion other) {
        return equals(new SheetRegion(
                other.name, line, other.x, other.y, other.rotation, other.mirroring, other.mesh, other.shape));
    }

    private SheetRegion with(Orientation newMirroring, Shape newShape) {
        return new SheetRegion(name, line, x, y, rotation, newMirroring, mesh, newShape);
    }
}
