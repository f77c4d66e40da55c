package dev.spriteatlas.format.source.svg.plain;

import dev.spriteatlas.format.source.svg.draw.Jsvg;
import dev.spriteatlas.format.source.svg.draw.Role;
import dev.spriteatlas.format.source.svg.markup.Element;
import dev.spriteatlas.format.source.svg.markup.Tag;
import dev.spriteatlas.format.source.svg.style.Lengths;
import dev.spriteatlas.format.source.svg.style.Style;
import dev.spriteatlas.format.source.svg.style.ViewBoxes;
import dev.spriteatlas.support.diagnostics.FormatException;
import java.awt.geom.Point2D;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Set;

/** Writes arrowheads and other markers, once for each shape, since a marker may take its paint from the shape. */
final class Markers {
    private static final List<String> POSITIONS = List.of("marker-start", "marker-mid", "marker-end");
    private static final double USUAL_SIDE = 3;

    private final Source source;
    private final ChildWriter children;

    Markers(Source source, ChildWriter children) {
        this.source = source;
        this.children = children;
    }

    /** Adds the references to the shape's attributes. */
    void write(Element shape, Style host, Map<String, String> ofShape, Tag into) throws FormatException {
        for (String position : POSITIONS) {
            Element marker = source.target(shape, host.get(position), "marker");
            if (marker != null) {
                String id = "marker" + source.nextNumber();
                ofShape.put(position, "url(#" + id + ")");
                source.within(marker, () -> writeMarker(marker, id, host, into));
            }
        }
        if (POSITIONS.stream().anyMatch(ofShape::containsKey)) {
            ofShape.computeIfPresent("d", (name, data) -> Tangents.clarified(Jsvg.outline(data, source.doubts())));
        }
    }

    private void writeMarker(Element marker, String id, Style host, Tag into) throws FormatException {
        Style style = source.cascade().styleInPlace(marker);
        Tag written = new Tag("marker", source.attributes(marker, style));
        Map<String, String> attributes = only(written, "orient");
        attributes.putAll(Map.of("id", id, "overflow", "visible", "markerUnits", "userSpaceOnUse"));
        String scale =
                "userSpaceOnUse".equals(written.attributes().get("markerUnits")) ? "1" : host.get("stroke-width");
        if (scale.endsWith("%")) {
            source.doubts().add(marker.line(), "a <marker> on a stroke whose width is in percent");
            scale = "1";
        }
        Tag scaled =
                into.add(new Tag("marker", attributes)).add(new Tag("g", Map.of("transform", "scale(" + scale + ")")));
        Tag viewport = viewport(written, style, scaled);
        viewport.add(source.cues().opening(new Role.Marker()));
        children.write(marker, new Context(style, false, host), viewport);
        viewport.add(source.cues().closing());
    }

    /** Puts the reference point at the origin. JSVG would scale it neither by the stroke's width nor by the view box. */
    private static Tag viewport(Tag marker, Style style, Tag into) {
        double width = marker.number("markerWidth", USUAL_SIDE);
        double height = marker.number("markerHeight", USUAL_SIDE);
        Point2D reference = ViewBoxes.fit(marker.attributes(), width, height)
                .transform(new Point2D.Double(marker.number("refX", 0), marker.number("refY", 0)), null);
        Map<String, String> attributes = only(marker, "viewBox", "preserveAspectRatio");
        attributes.put("x", Lengths.spelling(-reference.getX()));
        attributes.put("y", Lengths.spelling(-reference.getY()));
        attributes.put("width", Lengths.spelling(width));
        attributes.put("height", Lengths.spelling(height));
        attributes.put("overflow", style.get("overflow"));
        return into.add(new Tag("svg", attributes));
    }

    private static Map<String, String> only(Tag tag, String... names) {
        Map<String, String> attributes = new HashMap<>(tag.attributes());
        attributes.keySet().retainAll(Set.of(names));
        return attributes;
    }
}
