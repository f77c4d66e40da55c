package dev.spriteatlas.format.source.svg.plain;

import dev.spriteatlas.format.source.svg.draw.Role;
import dev.spriteatlas.format.source.svg.markup.Element;
import dev.spriteatlas.format.source.svg.markup.Tag;
import dev.spriteatlas.format.source.svg.style.Style;
import dev.spriteatlas.support.diagnostics.FormatException;
import java.util.HashMap;
import java.util.Map;

/** Puts an element into a layer of its own if it is faded, blended, filtered, clipped or masked. */
final class Effects {
    private final Source source;
    private final ChildWriter children;
    private final Filters filters;

    Effects(Source source, ChildWriter children) {
        this.source = source;
        this.children = children;
        this.filters = new Filters(source);
    }

    /** The tag to write into so that the style's transform applies. */
    static Tag transformed(Style style, Tag into) {
        if (style.isInitial("transform")) {
            return into;
        }
        Map<String, String> attributes = new HashMap<>(Map.of("transform", "matrix(" + style.get("transform") + ")"));
        if (!style.isInitial("transform-origin")) {
            attributes.put("transform-origin", style.get("transform-origin"));
        }
        return into.add(new Tag("g", attributes));
    }

    void around(Element element, Context context, Tag into, Source.Work content) throws FormatException {
        Style style = context.style();
        Role.Group group = context.clipping()
                ? Role.Group.PLAIN
                : new Role.Group(
                        style.number("opacity"),
                        style.get("mix-blend-mode"),
                        style.is("isolation", "isolate"),
                        filters.of(element, style));
        if (group.equals(Role.Group.PLAIN) && style.isInitial("clip-path") && style.isInitial("mask")) {
            content.run();
            return;
        }
        into.add(source.cues().opening(group));
        writeClip(element, style, into);
        if (!context.clipping()) {
            writeMask(element, style, into);
        }
        content.run();
        into.add(source.cues().closing());
    }

    private void writeClip(Element clipped, Style ofClipped, Tag into) throws FormatException {
        Element clip = source.target(clipped, ofClipped.get("clip-path"), "clipPath");
        if (clip == null) {
            return;
        }
        Style style = source.cascade().styleInPlace(clip);
        source.within(clip, () -> {
            Role role = new Role.Clip(source.attributesInPlace(clip));
            writeLayer(role, clip, new Context(style, true, null), transformed(style, into));
            writeClip(clip, style, into);
        });
    }

    private void writeMask(Element masked, Style ofMasked, Tag into) throws FormatException {
        Element mask = source.target(masked, ofMasked.get("mask"), "mask");
        if (mask == null) {
            return;
        }
        Style style = source.cascade().styleInPlace(mask);
        if (!style.isInitial("mask")) {
            source.doubts().add(mask.line(), "a mask on a <mask>");
        }
        source.within(mask, () -> {
            Role role = new Role.Mask(source.attributesInPlace(mask), style.is("mask-type", "luminance"));
            writeLayer(role, mask, Context.of(style), into);
        });
    }

    private void writeLayer(Role role, Element parent, Context context, Tag into) throws FormatException {
        into.add(source.cues().opening(role));
        children.write(parent, context, into);
        into.add(source.cues().closing());
    }
}
