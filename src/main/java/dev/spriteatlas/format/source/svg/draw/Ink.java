package dev.spriteatlas.format.source.svg.draw;

import java.awt.Color;
import java.awt.Paint;
import java.util.List;
import java.util.Map;

/** What a shape is filled or stroked with. */
public sealed interface Ink {
    /** Paints nothing. The shape still counts towards its group's bounding box. */
    record Invisible() implements Ink {}

    record Plain(Paint paint) implements Ink {}

    /** Its offsets never fall, and there are at least two. */
    record Gradient(boolean radial, Map<String, String> attributes, List<Stop> stops) implements Ink {}

    record Stop(float offset, Color colour) {}

    /** Repeats the layer that was last recorded for the tile. */
    record Tiled(Role.Tile tile) implements Ink {}

    /** Fits the image into the shape's box, by a value of {@code preserveAspectRatio}. */
    record Picture(EmbeddedImage image, String fit, boolean smooth) implements Ink {}
}
