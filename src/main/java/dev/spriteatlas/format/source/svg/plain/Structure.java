package dev.spriteatlas.format.source.svg.plain;

import dev.spriteatlas.format.source.svg.markup.Element;
import dev.spriteatlas.format.source.svg.markup.Tag;
import dev.spriteatlas.format.source.svg.style.Style;
import dev.spriteatlas.support.diagnostics.FormatException;
import java.util.List;
import java.util.Map;
import java.util.Set;

/** Walks what is drawn: groups, copies and viewports. What is never reached is never reported. */
final class Structure {
    private static final Set<String> SHAPES =
            Set.of("path", "rect", "circle", "ellipse", "line", "polyline", "polygon");
    private static final Set<String> CONTAINERS = Set.of("g", "a", "switch", "svg");
    private static final Set<String> OTHERS = Set.of("use", "image", "text");

    private final Source source;
    private final Effects effects;
    private final Shapes shapes;
    private final Images images;

    Structure(Source source) {
        this.source = source;
        this.effects = new Effects(source, this::writeChildren);
        this.shapes = new Shapes(source, this::writeChildren);
        this.images = new Images(source);
    }

    void writeRoot(Element root, Tag into) throws FormatException {
        Style style = source.cascade().styleInPlace(root);
        if (!style.isInitial("transform")) {
            source.doubts().add(root.line(), "a transform on the outermost <svg>");
        }
        if (!style.is("display", "none")) {
            Context context = Context.of(style);
            source.within(root, () -> effects.around(root, context, into, () -> writeChildren(root, context, into)));
        }
    }

    private void writeChildren(Element parent, Context context, Tag into) throws FormatException {
        for (Element child : parent.children()) {
            if (meetsConditions(child)) {
                write(child, context, into);
                if (parent.is("switch") && !Definitions.isSilent(child)) {
                    return;
                }
            }
        }
    }

    /** No extension is supported, which makes Illustrator's switch pass over its private data. */
    private boolean meetsConditions(Element element) {
        String languages = element.attributes().get("systemLanguage");
        if (languages != null) {
            source.doubts().addValue(element, "systemLanguage", languages);
        }
        return !element.attributes().containsKey("requiredExtensions")
                && (languages == null || languages.matches("(?:.*[, ])?en\\b.*"));
    }

    private void write(Element element, Context outer, Tag into) throws FormatException {
        if (Definitions.isSilent(element)) {
            return;
        }
        Context context = outer.with(source.cascade().styleOf(element, outer.style()));
        String name = element.name();
        if (context.style().is("display", "none")) {
            return;
        }
        if (!SHAPES.contains(name) && !CONTAINERS.contains(name) && !OTHERS.contains(name)) {
            source.skip(element);
        } else if (context.clipping() && (CONTAINERS.contains(name) || element.is("image"))) {
            source.doubts().add(element.line(), "<" + name + "> in a <clipPath>");
        } else {
            source.within(element, () -> writeDrawn(element, context, Effects.transformed(context.style(), into)));
        }
    }

    private void writeDrawn(Element element, Context context, Tag into) throws FormatException {
        if (element.is("text")) {
            effects.around(element, context, into, () -> shapes.writeText(element, context, into));
            return;
        }
        Map<String, String> attributes = source.attributes(element, context.style());
        if (!CONTAINERS.contains(element.name())) {
            element.children().forEach(source::skip);
        }
        Tag place = element.is("use") ? moved(attributes, into) : into;
        effects.around(element, context, place, () -> {
            switch (element.name()) {
                case "use" -> writeCopy(element, attributes, context, place);
                case "svg" -> writeViewport(element, attributes, context, place);
                case "g", "a", "switch" -> writeChildren(element, context, place);
                case "image" -> images.write(element, attributes, context.style(), place);
                default -> shapes.write(element, attributes, context, place);
            }
        });
    }

    private static Tag moved(Map<String, String> use, Tag into) {
        if (!use.containsKey("x") && !use.containsKey("y")) {
            return into;
        }
        String offset = use.getOrDefault("x", "0") + " " + use.getOrDefault("y", "0");
        return into.add(new Tag("g", Map.of("transform", "translate(" + offset + ")")));
    }

    private void writeCopy(Element use, Map<String, String> attributes, Context outer, Tag into)
            throws FormatException {
        String reference = attributes.getOrDefault("href", "");
        Element target = source.find(reference);
        Context context = new Context(outer.style(), outer.clipping(), outer.style());
        if (target == null) {
            source.doubts().addMissingTarget(use, reference);
        } else if (source.isInside(target)) {
            throw FormatException.atLine(
                    use.line(),
                    "its <use> of " + reference + " is part of what it copies, which is a cycle; remove it");
        } else if (!context.clipping() && (target.is("symbol") || target.is("svg"))) {
            source.within(target, () -> writeInstance(target, attributes, context, into));
        } else if (meetsConditions(target)) {
            write(target, context, into);
        }
    }

    /** The size of the use element counts before the symbol's own. */
    private void writeInstance(Element symbol, Map<String, String> use, Context outer, Tag into)
            throws FormatException {
        Context context = outer.with(source.cascade().styleOf(symbol, outer.style()));
        Map<String, String> attributes = source.attributes(symbol, context.style());
        for (String side : List.of("width", "height")) {
            if (use.containsKey(side)) {
                attributes.put(side, use.get(side));
            }
        }
        if (symbol.is("symbol") && !context.style().isInitial("transform")) {
            source.doubts().add(symbol.line(), "a transform on a <symbol>");
        }
        if (symbol.is("symbol") || !context.style().is("display", "none")) {
            Tag place = Effects.transformed(context.style(), into);
            effects.around(symbol, context, place, () -> writeViewport(symbol, attributes, context, place));
        }
    }

    private void writeViewport(Element element, Map<String, String> attributes, Context context, Tag into)
            throws FormatException {
        attributes.put("overflow", context.style().get("overflow"));
        writeChildren(element, context, into.add(new Tag("svg", attributes)));
    }
}
