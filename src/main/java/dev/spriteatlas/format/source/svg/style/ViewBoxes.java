package dev.spriteatlas.format.source.svg.style;

import java.awt.geom.AffineTransform;
import java.awt.geom.Rectangle2D;
import java.util.Map;

/** Fits a view box into a place, as {@code preserveAspectRatio} asks. */
public final class ViewBoxes {
    private ViewBoxes() {}

    /** From the coordinates inside an element with these attributes to those of its place, which starts at 0, 0. */
    public static AffineTransform fit(Map<String, String> attributes, double width, double height) {
        String viewBox = attributes.get("viewBox");
        if (viewBox == null) {
            return new AffineTransform();
        }
        double[] view = Lengths.numbers(viewBox);
        return fit(
                new Rectangle2D.Double(view[0], view[1], view[2], view[3]),
                new Rectangle2D.Double(0, 0, width, height),
                attributes.getOrDefault("preserveAspectRatio", ""));
    }

    public static AffineTransform fit(Rectangle2D view, Rectangle2D place, String rule) {
        double across = place.getWidth() / view.getWidth();
        double down = place.getHeight() / view.getHeight();
        if (!rule.startsWith("none")) {
            across = rule.endsWith("slice") ? Math.max(across, down) : Math.min(across, down);
            down = across;
        }
        double left = place.getX() + (place.getWidth() - view.getWidth() * across) * alignment(rule, "x");
        double top = place.getY() + (place.getHeight() - view.getHeight() * down) * alignment(rule, "Y");
        return new AffineTransform(across, 0, 0, down, left - view.getX() * across, top - view.getY() * down);
    }

    private static double alignment(String rule, String axis) {
        if (rule.contains(axis + "Min")) {
            return 0;
        }
        return rule.contains(axis + "Max") ? 1 : 0.5;
    }
}
