package dev.spriteatlas.format.source.svg.draw;

import java.awt.Rectangle;
import java.awt.Shape;
import java.awt.geom.AffineTransform;
import java.awt.geom.NoninvertibleTransformException;
import java.awt.geom.PathIterator;
import java.awt.geom.Point2D;
import java.awt.geom.Rectangle2D;
import java.util.Objects;
import org.jspecify.annotations.Nullable;

/** Bounding boxes. Null stands for nothing at all, since a line has a box without area. */
final class Boxes {
    /** How closely curves are followed, as a part of the shape's size. */
    private static final double FLATNESS = 1e-5;

    private static final double SLACK = 0.001;
    private static final int FARTHEST = 1 << 28;

    private Boxes() {}

    /** Before Java 19, {@code getBounds2D} takes in the control points of curves. */
    static @Nullable Rectangle2D around(Shape shape) {
        Rectangle2D rough = shape.getBounds2D();
        double flatness = FLATNESS * (rough.getWidth() + rough.getHeight());
        if (!Double.isFinite(flatness) || flatness < 0) {
            return null;
        }
        Rectangle2D box = null;
        double[] point = new double[6];
        for (PathIterator path = shape.getPathIterator(null, flatness); !path.isDone(); path.next()) {
            path.currentSegment(point);
            if (box == null) {
                box = new Rectangle2D.Double(point[0], point[1], 0, 0);
            }
            box.add(point[0], point[1]);
        }
        return box;
    }

    static @Nullable Rectangle2D union(@Nullable Rectangle2D one, @Nullable Rectangle2D other) {
        if (one == null || other == null) {
            return one == null ? other : one;
        }
        return one.createUnion(other);
    }

    static @Nullable Rectangle2D intersection(@Nullable Rectangle2D one, @Nullable Rectangle2D other) {
        return one != null && other != null && one.intersects(other) ? one.createIntersection(other) : null;
    }

    /** The pixels that a box touches, not counting what is only an error of rounding. */
    static Rectangle pixels(Rectangle2D box) {
        int left = (int) Math.floor(nearby(box.getMinX()) + SLACK);
        int top = (int) Math.floor(nearby(box.getMinY()) + SLACK);
        int right = (int) Math.ceil(nearby(box.getMaxX()) - SLACK);
        int bottom = (int) Math.ceil(nearby(box.getMaxY()) - SLACK);
        return new Rectangle(left, top, right - left, bottom - top);
    }

    /** So that sums of coordinates fit an int. */
    private static double nearby(double coordinate) {
        return Math.max(-FARTHEST, Math.min(FARTHEST, coordinate));
    }

    /** From the unit square to the box. */
    static AffineTransform fromUnits(Rectangle2D box) {
        return new AffineTransform(box.getWidth(), 0, 0, box.getHeight(), box.getX(), box.getY());
    }

    static @Nullable AffineTransform inverse(AffineTransform transform) {
        try {
            return transform.createInverse();
        } catch (NoninvertibleTransformException e) {
            return null;
        }
    }

    static boolean isTurned(AffineTransform transform) {
        return Math.abs(transform.getShearX()) + Math.abs(transform.getShearY()) > 1e-6;
    }

    /** Java2D takes a paint's colour at the corner of each pixel, and a browser at its centre, this far away. */
    static Point2D halfPixel(AffineTransform toDevice) {
        return Objects.requireNonNullElseGet(inverse(toDevice), AffineTransform::new)
                .deltaTransform(new Point2D.Double(0.5, 0.5), null);
    }

    static double scaleX(AffineTransform transform) {
        return StrictMath.hypot(transform.getScaleX(), transform.getShearY());
    }

    static double scaleY(AffineTransform transform) {
        return StrictMath.hypot(transform.getShearX(), transform.getScaleY());
    }
}
