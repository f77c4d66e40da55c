package dev.spriteatlas.format.source.svg.draw;

import java.awt.Graphics2D;
import java.awt.Paint;
import java.awt.Shape;
import java.awt.Stroke;
import java.awt.geom.Rectangle2D;
import java.util.Objects;
import org.jspecify.annotations.Nullable;

/** One fill, or one stroke. */
record Mark(Shape shape, @Nullable Stroke stroke, Ink ink, float opacity, Rectangle2D viewport, Placement placement)
        implements Drawn {
    /** The area that is painted. */
    Shape outline() {
        return stroke == null ? shape : stroke.createStrokedShape(shape);
    }

    Frame frame() {
        return new Frame(Objects.requireNonNullElseGet(Boxes.around(shape), Rectangle2D.Double::new), viewport);
    }

    void paintWith(Paint paint, Graphics2D graphics) {
        graphics.setPaint(paint);
        if (stroke == null) {
            graphics.fill(shape);
        } else {
            graphics.setStroke(stroke);
            graphics.draw(shape);
        }
    }

    @Override
    public @Nullable Rectangle2D boxInParent() {
        return placement.boxOf(shape);
    }

    @Override
    public @Nullable Rectangle2D extentInParent() {
        return ink instanceof Ink.Invisible ? null : placement.visibleBoxOf(outline());
    }
}
