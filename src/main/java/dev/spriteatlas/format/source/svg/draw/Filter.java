package dev.spriteatlas.format.source.svg.draw;

import dev.spriteatlas.format.source.svg.markup.Tag;
import dev.spriteatlas.format.source.svg.style.Lengths;
import java.awt.Color;
import java.awt.geom.Point2D;
import java.util.List;
import java.util.Map;

/**
 * A filter's region and units, and its steps.
 *
 * @param known whether every step is one that {@link Filtering} can run
 */
public record Filter(Map<String, String> attributes, List<Step> steps, boolean known) {
    /**
     * One element of the filter.
     *
     * @param colour what {@code feFlood} and {@code feDropShadow} paint with
     * @param linear whether the step mixes linear light, and not sRGB values
     */
    public record Step(Tag tag, Color colour, boolean linear) {
        String attribute(String name, String absent) {
            return tag.attributes().getOrDefault(name, absent);
        }

        /** A number for each axis, from an attribute that may give one for both. */
        Point2D pair(String name, String absent) {
            double[] numbers = Lengths.numbers(attribute(name, absent));
            return new Point2D.Double(numbers[0], numbers[numbers.length - 1]);
        }
    }
}
