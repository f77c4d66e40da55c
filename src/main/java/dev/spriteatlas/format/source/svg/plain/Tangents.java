package dev.spriteatlas.format.source.svg.plain;

import dev.spriteatlas.format.source.svg.style.Lengths;
import java.awt.Shape;
import java.awt.geom.PathIterator;
import java.awt.geom.Point2D;
import java.util.Arrays;

/**
 * Moves control points that lie on the end of their curve a little way along it. JSVG turns a marker by the control
 * point alone, and would find no direction there.
 */
final class Tangents {
    private static final double NUDGE = 0.001;

    private Tangents() {}

    /** Returns path data. */
    static String clarified(Shape outline) {
        StringBuilder data = new StringBuilder();
        double[] at = new double[6];
        Point2D start = new Point2D.Double();
        Point2D current = start;
        for (PathIterator path = outline.getPathIterator(null); !path.isDone(); path.next()) {
            int kind = path.currentSegment(at);
            int points = kind == PathIterator.SEG_CLOSE ? 0 : Math.max(1, kind);
            if (kind == PathIterator.SEG_CUBICTO) {
                nudge(at, 0, current, 2);
                nudge(at, 2, new Point2D.Double(at[4], at[5]), 0);
            }
            data.append("MLQCZ".charAt(kind));
            Arrays.stream(at, 0, 2 * points)
                    .forEach(number -> data.append(Lengths.spelling(number)).append(' '));
            current = points == 0 ? start : new Point2D.Double(at[2 * points - 2], at[2 * points - 1]);
            start = kind == PathIterator.SEG_MOVETO ? current : start;
        }
        return data.toString();
    }

    private static void nudge(double[] at, int control, Point2D end, int towards) {
        if (end.distance(at[control], at[control + 1]) == 0) {
            at[control] += NUDGE * (at[towards] - at[control]);
            at[control + 1] += NUDGE * (at[towards + 1] - at[control + 1]);
        }
    }
}
