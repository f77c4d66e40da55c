package dev.spriteatlas.format.source.svg.plain;

import dev.spriteatlas.format.source.svg.draw.Cues;
import dev.spriteatlas.format.source.svg.markup.Doubts;
import dev.spriteatlas.format.source.svg.markup.Element;
import dev.spriteatlas.format.source.svg.markup.SvgTree;
import dev.spriteatlas.format.source.svg.markup.Tag;
import dev.spriteatlas.support.diagnostics.FormatException;
import java.util.HashMap;
import java.util.Map;
import java.util.Set;

/**
 * An SVG with copies written out, each shape's whole style on the shape, and cues in place of paints and effects.
 *
 * @param rootAttributes the size and view box of the file's root, in plain spelling
 * @param bytes about how much memory the document and its images take
 */
public record PlainSvg(Tag document, Cues cues, Map<String, String> rootAttributes, long bytes) {
    public static PlainSvg of(SvgTree tree, Doubts doubts, long memory) throws FormatException {
        Source source = new Source(tree, doubts, memory);
        Element root = tree.root();
        Map<String, String> attributes = source.attributesInPlace(root);
        // The root goes inside another, since JSVG would cut the outermost off at its view box.
        Tag document = new Tag("svg", Map.of("width", "100%", "height", "100%", "overflow", "visible"));
        new Structure(source).writeRoot(root, document.add(new Tag("svg", view(attributes))));
        return new PlainSvg(document, source.cues(), attributes, source.bytes());
    }

    private static Map<String, String> view(Map<String, String> root) {
        Map<String, String> view = new HashMap<>(root);
        view.keySet().retainAll(Set.of("viewBox", "preserveAspectRatio"));
        view.put("overflow", "visible");
        String width = root.getOrDefault("width", "%");
        String height = root.getOrDefault("height", "%");
        if (!width.endsWith("%") && !height.endsWith("%")) {
            // So that the drawing follows when its size is rounded to whole pixels.
            view.putIfAbsent("viewBox", "0 0 " + width + " " + height);
        }
        return view;
    }
}
