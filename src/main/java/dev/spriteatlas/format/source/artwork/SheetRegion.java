package dev.spriteatlas.format.source.artwork;

import dev.spriteatlas.graphics.atlas.Marks;
import dev.spriteatlas.graphics.atlas.Shape;
import dev.spriteatlas.graphics.geometry.Borders;
import dev.spriteatlas.graphics.geometry.Box;
import dev.spriteatlas.graphics.geometry.Pivot;
import dev.spriteatlas.graphics.geometry.Rotation;
import dev.spriteatlas.graphics.geometry.Size;
import dev.spriteatlas.graphics.image.Image;
import dev.spriteatlas.graphics.image.Orientation;
import dev.spriteatlas.graphics.image.Transforms;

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
    /** A rectangle of the sheet that is neither trimmed nor turned. */
    public SheetRegion(String name, int line, Box box) {
        this(
                name,
                line,
                box.x(),
                box.y(),
                Rotation.NONE,
                Orientation.UPRIGHT,
                Mesh.NONE,
                new Shape(box.width(), box.height(), new Box(0, 0, box.width(), box.height()), Marks.NONE));
    }

    /** What it covers of the sheet. */
    public Box onSheet() {
        Box content = shape.content();
        return rotation == Rotation.NONE
                ? new Box(x, y, content.width(), content.height())
                : new Box(x, y, content.height(), content.width());
    }

    /** The sprite as it was before trimming and rotation. */
    Image cutFrom(Image sheet, boolean premultiplied) {
        Image whole = new Image(shape.fullWidth(), shape.fullHeight());
        if (!shape.content().isEmpty()) {
            Image content = mirroring.upright(Transforms.rotate(mesh.cut(sheet, onSheet()), rotation.opposite()));
            whole.paste(
                    premultiplied ? Transforms.unpremultiply(content) : content,
                    shape.content().x(),
                    shape.content().y());
        }
        return whole;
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
        Orientation mirror = new Orientation(false, across, down);
        Box whole = new Box(0, 0, shape.fullWidth(), shape.fullHeight());
        Pivot pivot = new Movement(mirror, new Size(whole.width(), whole.height()), whole)
                .apply(shape.marks())
                .pivot();
        return with(
                mirror,
                new Shape(
                        whole.width(),
                        whole.height(),
                        moved,
                        pivot == null ? shape.marks() : shape.marks().withPivot(pivot)));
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
        Marks shifted = new Movement(Orientation.UPRIGHT, new Size(1, 1), new Box(-left, -top, 1, 1)).apply(marks);
        Marks moved = new Marks(shifted.pivot(), marks.split(), marks.pad(), shifted.slices(), marks.userData());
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
