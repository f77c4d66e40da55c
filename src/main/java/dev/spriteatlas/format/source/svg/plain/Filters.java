package dev.spriteatlas.format.source.svg.plain;

import dev.spriteatlas.format.source.svg.draw.Filter;
import dev.spriteatlas.format.source.svg.markup.Element;
import dev.spriteatlas.format.source.svg.markup.Tag;
import dev.spriteatlas.format.source.svg.style.Style;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Set;
import org.jspecify.annotations.Nullable;

/** Reads filters. Steps that are not on the list are reported, and passed on as they are for JSVG to try. */
final class Filters {
    private static final Set<String> STEPS = Set.of(("feFlood feOffset feGaussianBlur feMorphology feDropShadow"
                    + " feColorMatrix feComponentTransfer feBlend feComposite feMerge")
            .split(" "));
    private static final Set<String> UNDRAWN_INPUTS =
            Set.of("BackgroundImage", "BackgroundAlpha", "FillPaint", "StrokePaint");
    private static final Map<String, String> SHADOW_DEFAULTS = Map.of("dx", "2", "dy", "2", "stdDeviation", "2");

    /** These are read even of a step that is not on the list, and so may not stay unchecked. */
    private static final Set<String> NEVER_UNCHECKED =
            Set.of("dx", "dy", "stdDeviation", "radius", "href", "style", "id");

    private final Source source;
    private final Map<Element, Filter> filters = new HashMap<>();

    Filters(Source source) {
        this.source = source;
    }

    @Nullable
    Filter of(Element filtered, Style style) {
        Element filter = source.target(filtered, style.get("filter"), "filter");
        return filter == null ? null : filters.computeIfAbsent(filter, this::read);
    }

    private Filter read(Element filter) {
        List<Filter.Step> steps = new ArrayList<>();
        for (Element element : parts(filter)) {
            Style style = source.cascade().styleInPlace(element);
            steps.add(new Filter.Step(
                    tag(element, STEPS.contains(element.name())),
                    Paints.colour(style, "flood"),
                    style.is("color-interpolation-filters", "linearRGB")));
        }
        boolean known =
                steps.stream().allMatch(step -> STEPS.contains(step.tag().name()));
        return new Filter(source.attributesInPlace(filter), steps, known);
    }

    private Tag tag(Element element, boolean known) {
        Map<String, String> attributes = known ? source.attributesInPlace(element) : unchecked(element);
        if (element.is("feDropShadow")) {
            SHADOW_DEFAULTS.forEach(attributes::putIfAbsent);
        }
        for (String input : List.of("in", "in2")) {
            if (UNDRAWN_INPUTS.contains(element.attribute(input))) {
                source.doubts().addValue(element, input, element.attribute(input));
            }
        }
        Tag tag = new Tag(element.name(), attributes);
        for (Element part : parts(element)) {
            tag.add(tag(part, part.name().matches(element.is("feMerge") ? "feMergeNode" : "feFunc[RGBA]")));
        }
        return tag;
    }

    private static List<Element> parts(Element parent) {
        return parent.children().stream()
                .filter(child -> !Definitions.isSilent(child))
                .toList();
    }

    private Map<String, String> unchecked(Element element) {
        source.doubts().addElement(element);
        Map<String, String> attributes = new LinkedHashMap<>(element.attributes());
        attributes.keySet().removeAll(NEVER_UNCHECKED);
        Style style = source.cascade().styleInPlace(element);
        int light = style.colour(style.get("lighting-color")).getRGB();
        attributes.put("lighting-color", String.format("#%06x", light & 0xffffff));
        return attributes;
    }
}
