package dev.spriteatlas.format.source.artwork;

import dev.spriteatlas.graphics.atlas.Marks;
import dev.spriteatlas.graphics.atlas.Shape;
import dev.spriteatlas.graphics.geometry.Box;
import dev.spriteatlas.graphics.geometry.Rotation;

/**
 * One sprite on a sheet.
 *
 * @param line in the description
 * @param x with {@code y}, where its pixels start on the sheet
 * @param rotation how they were turned to lie there
 * @param shape the sprite as it was before trimming and rotation
 */
public record SheetRegion(String name, int line, int x, int y, Rotation rotation, Shape shape) {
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

    public SheetRegion withMarks(Marks marks) {
        return new SheetRegion(
                name, line, x, y, rotation, new Shape(shape.fullWidth(), shape.fullHeight(), shape.content(), marks));
    }
}
