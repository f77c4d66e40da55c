package dev.spriteatlas.format.source.svg.draw;

import dev.spriteatlas.format.source.svg.style.Lengths;
import java.awt.geom.AffineTransform;
import java.awt.geom.Rectangle2D;
import java.util.Map;

/**
 * What the lengths of a gradient, pattern, mask or filter are measured against.
 *
 * @param box the bounding box of the element that uses it
 * @param viewport the size of the nearest svg element, of which percentages are taken
 */
record Frame(Rectangle2D box, Rectangle2D viewport) {
    static final String OF_BOX = "objectBoundingBox";

    /** Where x, y, width and height put a mask or a filter. By default it reaches a tenth past the box. */
    Rectangle2D region(Map<String, String> attributes, String unitsName) {
        return region(attributes, unitsName, "-10%", "120%");
    }

    Rectangle2D region(Map<String, String> attributes, String unitsName, String defaultStart, String defaultSize) {
        boolean ofBox = attributes.getOrDefault(unitsName, OF_BOX).equals(OF_BOX);
        double across = ofBox ? 1 : viewport.getWidth();
        double down = ofBox ? 1 : viewport.getHeight();
        Rectangle2D region = new Rectangle2D.Double(
                Lengths.resolve(attributes.getOrDefault("x", defaultStart), across),
                Lengths.resolve(attributes.getOrDefault("y", defaultStart), down),
                Lengths.resolve(attributes.getOrDefault("width", defaultSize), across),
                Lengths.resolve(attributes.getOrDefault("height", defaultSize), down));
        return ofBox ? Boxes.fromUnits(box).createTransformedShape(region).getBounds2D() : region;
    }

    /** From the coordinates of the content, which by default are those of the user. */
    AffineTransform content(Map<String, String> attributes, String unitsName) {
        return OF_BOX.equals(attributes.get(unitsName)) ? Boxes.fromUnits(box) : new AffineTransform();
    }
}
