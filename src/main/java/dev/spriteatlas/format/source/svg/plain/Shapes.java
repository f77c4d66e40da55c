package dev.spriteatlas.format.source.svg.plain;

import dev.spriteatlas.format.source.svg.draw.Ink;
import dev.spriteatlas.format.source.svg.draw.Role;
import dev.spriteatlas.format.source.svg.markup.Element;
import dev.spriteatlas.format.source.svg.markup.Tag;
import dev.spriteatlas.format.source.svg.style.Lengths;
import dev.spriteatlas.format.source.svg.style.Style;
import dev.spriteatlas.support.diagnostics.FormatException;
import java.awt.Color;
import java.util.Arrays;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.function.Predicate;

/** Writes shapes and text, each with its whole style. */
final class Shapes {
    private static final List<String> PASSED_ON = List.of(
            "fill-opacity",
            "fill-rule",
            "stroke-opacity",
            "stroke-width",
            "stroke-linecap",
            "stroke-linejoin",
            "stroke-miterlimit",
            "paint-order",
            "vector-effect");

    private static final Set<String> WITH_MARKERS = Set.of("path", "line", "polyline", "polygon");
    private static final Set<String> TEXT_PARTS = Set.of("tspan", "textPath", "a");
    private static final Set<String> TEXT_ATTRIBUTES =
            Set.of("x", "y", "dx", "dy", "rotate", "textLength", "lengthAdjust", "startOffset", "side", "xml:space");

    private final Source source;
    private final Markers markers;
    private final Paints paints;

    Shapes(Source source, ChildWriter children) {
        this.source = source;
        this.markers = new Markers(source, children);
        this.paints = new Paints(source, children);
    }

    void write(Element shape, Map<String, String> attributes, Context context, Tag into) throws FormatException {
        if (isEmpty(shape, attributes)) {
            return;
        }
        Style style = context.style();
        boolean crisp = style.is("shape-rendering", "crispEdges") || style.is("shape-rendering", "optimizeSpeed");
        if (WITH_MARKERS.contains(shape.name()) && !context.clipping() && style.is("visibility", "visible")) {
            markers.write(shape, style, attributes, into);
        }
        if (crisp) {
            into.add(source.cues().opening(new Role.Crisp()));
        }
        addStyle(shape, attributes, context, into);
        into.add(new Tag(shape.name(), attributes));
        if (crisp) {
            into.add(source.cues().closing());
        }
    }

    /** A browser does not even stroke these. */
    private static boolean isEmpty(Element shape, Map<String, String> attributes) {
        Predicate<String> zero = name -> Lengths.resolve(attributes.getOrDefault(name, "0"), 1) == 0;
        Predicate<String> writtenZero = zero.and(attributes::containsKey);
        return switch (shape.name()) {
            case "rect" -> zero.test("width") || zero.test("height");
            case "circle" -> zero.test("r");
            case "ellipse" -> writtenZero.test("rx") || writtenZero.test("ry") || (zero.test("rx") && zero.test("ry"));
            case "line" -> false;
            default ->
                attributes
                        .getOrDefault("d", attributes.getOrDefault("points", ""))
                        .isEmpty();
        };
    }

    private void addStyle(Element shape, Map<String, String> attributes, Context context, Tag into)
            throws FormatException {
        Style style = context.style();
        Ink fill = Paints.NONE;
        Ink stroke = Paints.NONE;
        if (style.is("visibility", "visible") && context.clipping()) {
            fill = new Ink.Plain(Color.BLACK);
            attributes.put("fill-rule", style.get("clip-rule"));
        } else if (style.is("visibility", "visible")) {
            PASSED_ON.stream()
                    .filter(name -> !style.isInitial(name))
                    .forEach(name -> attributes.put(name, style.get(name)));
            // JSVG passes over a fill that is wholly clear, and the shape must still count towards a bounding box.
            if (style.number("fill-opacity") > 0) {
                fill = paints.of(shape, "fill", context, into);
            } else {
                attributes.remove("fill-opacity");
            }
            if (Lengths.resolve(style.get("stroke-width"), 1) > 0) {
                stroke = paints.of(shape, "stroke", context, into);
                addDashes(shape, style, attributes);
            }
        }
        attributes.put("fill", source.cues().paint(fill));
        attributes.put(
                "stroke", stroke.equals(Paints.NONE) ? "none" : source.cues().paint(stroke));
    }

    /** Java2D takes neither a pattern of no length nor an offset below zero. */
    private void addDashes(Element shape, Style style, Map<String, String> attributes) {
        String dashes = style.get("stroke-dasharray");
        String offset = style.get("stroke-dashoffset");
        if (dashes.equals("none")) {
            return;
        }
        double period = 2
                * Arrays.stream(dashes.split(" "))
                        .mapToDouble(dash -> Lengths.resolve(dash, 1))
                        .sum();
        if (period > 0) {
            attributes.put("stroke-dasharray", dashes);
            if (!offset.startsWith("-")) {
                attributes.put("stroke-dashoffset", offset);
            } else if (dashes.contains("%")) {
                source.doubts().addValue(shape, "stroke-dashoffset", offset);
            } else {
                attributes.put("stroke-dashoffset", Lengths.spelling(Double.parseDouble(offset) % period + period));
            }
        }
    }

    /** Only its font is checked, since all text gets a warning anyway. */
    void writeText(Element text, Context context, Tag into) throws FormatException {
        if (!text.text().isBlank()) {
            source.doubts().addText();
            into.add(textTag(text, context, into));
        }
    }

    private Tag textTag(Element element, Context context, Tag outside) throws FormatException {
        Map<String, String> attributes = new LinkedHashMap<>(element.attributes());
        attributes.keySet().retainAll(TEXT_ATTRIBUTES);
        attributes.putAll(context.style().ofText());
        addStyle(element, attributes, context, outside);
        Element path = element.is("textPath") ? source.target(element, element.attribute("href"), "path") : null;
        if (path != null) {
            attributes.put("path", source.attributesInPlace(path).getOrDefault("d", ""));
        }
        Tag tag = new Tag(path == null && !element.is("text") ? "tspan" : element.name(), attributes);
        for (Element part : element.content()) {
            if (part.is(Element.TEXT)) {
                if (!part.text().isBlank()) {
                    InstalledFonts.check(context.style().ofText(), element.line());
                }
                tag.add(Tag.text(part.text()));
            } else if (TEXT_PARTS.contains(part.name())) {
                Context inner = context.with(source.cascade().styleOf(part, context.style()));
                if (!inner.style().is("display", "none")) {
                    source.within(part, () -> tag.add(textTag(part, inner, outside)));
                }
            } else {
                source.skip(part);
            }
        }
        return tag;
    }
}
