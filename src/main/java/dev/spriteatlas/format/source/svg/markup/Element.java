package dev.spriteatlas.format.source.svg.markup;

import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.stream.Collectors;
import org.jspecify.annotations.Nullable;

/** An element of the SVG namespace, or a run of text inside one. */
public final class Element {
    public static final String TEXT = "#text";

    private final String name;
    private final int line;
    private final @Nullable Element parent;

    private final Map<String, String> attributes;
    private final List<Element> content = new ArrayList<>(0);

    Element(String name, int line, @Nullable Element parent, Map<String, String> attributes) {
        this.name = name;
        this.line = line;
        this.parent = parent;

        this.attributes = attributes;
    }

    void add(Element child) {
        content.add(child);
    }

    public String name() {
        return name;
    }

    public boolean is(String other) {
        return name.equals(other);
    }

    public int line() {
        return line;
    }

    public @Nullable Element parent() {
        return parent;
    }

    /** In the file's order. {@code xlink:href} is here as {@code href}. */
    public Map<String, String> attributes() {
        return attributes;
    }

    /** Empty if it is absent. */
    public String attribute(String key) {
        return attributes.getOrDefault(key, "");
    }

    /** Elements and runs of text. */
    public List<Element> content() {
        return content;
    }

    public List<Element> children() {
        return content.stream().filter(child -> !child.is(TEXT)).toList();
    }

    public String text() {
        return is(TEXT) ? attribute(TEXT) : content.stream().map(Element::text).collect(Collectors.joining());
    }
}
