package dev.spriteatlas.format.source.svg.draw;

import java.awt.Graphics2D;
import java.awt.Shape;
import java.awt.geom.AffineTransform;
import java.awt.geom.Rectangle2D;
import java.util.List;
import org.jspecify.annotations.Nullable;

/** Where a part lies in the layer around it, and the viewports that cut it off, in that layer's coordinates. */
record Placement(AffineTransform transform, List<Shape> clips) {
    void applyTo(Graphics2D graphics) {
        clips.forEach(graphics::clip);
        graphics.transform(transform);
    }

    @Nullable
    Rectangle2D boxOf(Shape shape) {
        return Boxes.around(transform.createTransformedShape(shape));
    }

    @Nullable
    Rectangle2D visibleBoxOf(Shape shape) {
        Rectangle2D box = boxOf(shape);
        for (Shape clip : clips) {
            box = Boxes.intersection(box, clip.getBounds2D());
        }
        return box;
    }
}
