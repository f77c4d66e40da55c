package dev.spriteatlas.format.source.svg.markup;

import java.util.ArrayList;
import java.util.List;
import java.util.Map;

/** An element as it is written for JSVG. */
public record Tag(String name, Map<String, String> attributes, List<Tag> children) {
    public Tag(String name, Map<String, String> attributes) {
        this(name, attributes, new ArrayList<>(0));
    }

    public static Tag text(String text) {
        return new Tag(Element.TEXT, Map.of(Element.TEXT, text));
    }

    /** An attribute that has been checked to be a number. */
    public double number(String key, double absent) {
        String value = attributes.get(key);
        return value == null ? absent : Double.parseDouble(value);
    }

    /** Returns the child. */
    public Tag add(Tag child) {
        children.add(child);
        return child;
    }

    public String toXml() {
        StringBuilder xml = new StringBuilder();
        appendTo(xml);
        return xml.toString();
    }

    private void appendTo(StringBuilder xml) {
        if (name.equals(Element.TEXT)) {
            xml.append(escaped(attributes.getOrDefault(Element.TEXT, "")));
            return;
        }
        xml.append('<').append(name);
        attributes.forEach((key, value) ->
                xml.append(' ').append(key).append("=\"").append(escaped(value)).append('"'));
        xml.append('>');
        for (Tag child : children) {
            child.appendTo(xml);
        }
        xml.append("</").append(name).append('>');
    }

    private static String escaped(String text) {
        return text.replace("&", "&amp;")
                .replace("<", "&lt;")
                .replace(">", "&gt;")
                .replace("\"", "&quot;");
    }
}
