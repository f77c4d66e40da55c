package dev.spriteatlas.format.source.svg;

import dev.spriteatlas.format.source.svg.style.Lengths;
import dev.spriteatlas.graphics.geometry.Box;
import dev.spriteatlas.graphics.geometry.Size;
import dev.spriteatlas.support.diagnostics.FormatException;
import dev.spriteatlas.support.diagnostics.Limits;
import java.awt.geom.Rectangle2D;
import java.util.Map;

/**
 * The size that an SVG's root declares, in pixels. A side is NaN if neither it nor a view box is given, and is then
 * taken from the drawing.
 */
record SvgSize(double width, double height) {
    /** What a browser gives an image without a size. Here it only serves to measure the drawing. */
    private static final Size DEFAULT = new Size(300, 150);

    /** Animate rounds to twentieths of a pixel, and what juts out by so little should add no row of pixels. */
    private static final double SLACK = 0.11;

    /** Where only one side is declared, the other follows from the view box's shape. */
    static SvgSize of(Map<String, String> root) {
        double[] view = Lengths.numbers(root.getOrDefault("viewBox", "0 0 NaN NaN"));
        // A size in percent is of the view box, as if the file stood alone.
        double width = Lengths.resolve(root.getOrDefault("width", "100%"), view[2]);
        double height = Lengths.resolve(root.getOrDefault("height", "100%"), view[3]);
        if (root.containsKey("viewBox") && !root.containsKey("width")) {
            width = height * view[2] / view[3];
        } else if (root.containsKey("viewBox") && !root.containsKey("height")) {
            height = width * view[3] / view[2];
        }
        return new SvgSize(width, height);
    }

    boolean isComplete() {
        return !Double.isNaN(width) && !Double.isNaN(height);
    }

    Size viewport() throws FormatException {
        return checked(Double.isNaN(width) ? DEFAULT.width() : width, Double.isNaN(height) ? DEFAULT.height() : height);
    }

    /** The origin and the whole drawing, along each side that is not declared. */
    Box around(Rectangle2D drawing) throws FormatException {
        double left = Double.isNaN(width) ? Math.min(0, Math.floor(drawing.getMinX() + SLACK)) : 0;
        double top = Double.isNaN(height) ? Math.min(0, Math.floor(drawing.getMinY() + SLACK)) : 0;
        Size size = checked(
                Double.isNaN(width) ? Math.ceil(drawing.getMaxX() - SLACK) - left : width,
                Double.isNaN(height) ? Math.ceil(drawing.getMaxY() - SLACK) - top : height);
        return new Box((int) left, (int) top, size.width(), size.height());
    }

    private static Size checked(double width, double height) throws FormatException {
        long columns = Math.max(1, Math.round(width));
        long rows = Math.max(1, Math.round(height));
        Limits.checkImage("the image", columns, rows);
        return new Size((int) columns, (int) rows);
    }
}
