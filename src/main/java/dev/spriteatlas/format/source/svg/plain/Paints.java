package dev.spriteatlas.format.source.svg.plain;

import dev.spriteatlas.format.source.svg.draw.Ink;
import dev.spriteatlas.format.source.svg.draw.Role;
import dev.spriteatlas.format.source.svg.markup.Element;
import dev.spriteatlas.format.source.svg.markup.Tag;
import dev.spriteatlas.format.source.svg.style.Lengths;
import dev.spriteatlas.format.source.svg.style.Style;
import dev.spriteatlas.support.diagnostics.FormatException;
import java.awt.Color;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;

/** Turns the value of {@code fill} or {@code stroke} into an ink. */
final class Paints {
    static final Ink NONE = new Ink.Invisible();

    private static final String[] GRADIENTS = {"linearGradient", "radialGradient"};

    private final Source source;
    private final ChildWriter children;
    private final Map<Element, Ink> gradients = new HashMap<>();

    Paints(Source source, ChildWriter children) {
        this.source = source;
        this.children = children;
    }

    /** The colour of a stop or a flood, with its opacity. */
    static Color colour(Style style, String kind) {
        Color colour = style.colour(style.get(kind + "-color"));
        int alpha = Math.round(colour.getAlpha() * style.number(kind + "-opacity"));
        return new Color(colour.getRed(), colour.getGreen(), colour.getBlue(), alpha);
    }

    /** A pattern's content is written into the tag, before the shape that it paints. */
    Ink of(Element shape, String property, Context context, Tag into) throws FormatException {
        Style style = context.style();
        String value = style.get(property);
        if (value.startsWith("context-")) {
            style = Objects.requireNonNullElse(context.host(), style);
            String taken = context.host() == null ? "none" : style.get(value.substring("context-".length()));
            if (taken.startsWith("url(") || taken.startsWith("context-")) {
                source.doubts().addValue(shape, property, value);
                return NONE;
            }
            value = taken;
        }
        if (!value.startsWith("url(")) {
            return plain(value, style);
        }
        String reference = value.substring(0, value.indexOf(')') + 1);
        String fallback = value.substring(reference.length());
        if (!fallback.isEmpty() && source.find(reference) == null) {
            return plain(fallback, style);
        }
        Element server = source.target(shape, reference, "linearGradient", "radialGradient", "pattern");
        if (server == null) {
            return fallback.isEmpty() ? NONE : plain(fallback, style);
        }
        if (fallback.startsWith("#") && property.equals("stroke")) {
            // A browser takes the colour for a level or upright line, whose box has no area.
            source.doubts().add(shape.line(), "a stroke with a colour after its url()");
        }
        return server.is("pattern") ? pattern(server, into) : gradients.computeIfAbsent(server, this::gradient);
    }

    private static Ink plain(String value, Style style) {
        return value.equals("none") ? NONE : new Ink.Plain(style.colour(value));
    }

    private Ink gradient(Element gradient) {
        Template template = Template.of(gradient, source, GRADIENTS);
        List<Ink.Stop> stops = new ArrayList<>();
        float offset = 0;
        for (Element stop : template.owner().children()) {
            if (stop.is("stop")) {
                String written = source.attributesInPlace(stop).getOrDefault("offset", "0");
                offset = (float) Math.max(offset, Math.min(1, Lengths.resolve(written, 1)));
                stops.add(new Ink.Stop(offset, colour(source.cascade().styleInPlace(stop), "stop")));
                stop.children().forEach(source::skip);
            } else {
                source.skip(stop);
            }
        }
        if (stops.size() < 2) {
            return stops.isEmpty() ? NONE : new Ink.Plain(stops.get(0).colour());
        }
        return new Ink.Gradient(gradient.is("radialGradient"), template.attributes(), stops);
    }

    private Ink pattern(Element pattern, Tag into) throws FormatException {
        Template template = Template.of(pattern, source, "pattern");
        Style style = source.cascade().styleInPlace(template.owner());
        if (style.is("overflow", "visible") && !template.attributes().containsKey("viewBox")) {
            source.doubts().add(pattern.line(), "a <pattern> that overflows");
        }
        Role.Tile tile = new Role.Tile(source.nextNumber(), template.attributes());
        into.add(source.cues().opening(tile));
        source.within(pattern, () -> children.write(template.owner(), Context.of(style), into));
        into.add(source.cues().closing());
        return new Ink.Tiled(tile);
    }
}
