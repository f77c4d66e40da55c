package dev.spriteatlas.format.source.svg.markup;

import dev.spriteatlas.format.source.xml.ClosedXml;
import dev.spriteatlas.support.diagnostics.FormatException;
import dev.spriteatlas.support.diagnostics.Limits;
import java.util.ArrayDeque;
import java.util.ArrayList;
import java.util.Deque;
import java.util.HashMap;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import javax.xml.XMLConstants;
import javax.xml.stream.XMLStreamConstants;
import javax.xml.stream.XMLStreamReader;
import org.jspecify.annotations.Nullable;

/** The elements of a file. What editors keep in namespaces of their own is left out, as a browser ignores it. */
public final class SvgTree {
    /** How deep elements may lie inside each other, counting those that are reached by a reference. */
    public static final int DEPTH = 4 * Limits.NESTING;

    private static final String SVG = "http://www.w3.org/2000/svg";
    private static final String XLINK = "http://www.w3.org/1999/xlink";

    private final List<Element> elements = new ArrayList<>();
    private final Map<String, Element> byId = new HashMap<>();
    private final Deque<Element> open = new ArrayDeque<>();
    private final Doubts doubts;
    private String rootNamespace = SVG;
    private int foreignDepth;

    public SvgTree(byte[] document, Doubts doubts) throws FormatException {
        this.doubts = doubts;
        ClosedXml.walkWithEntities(document, this::visit);
    }

    public Element root() {
        return elements.get(0);
    }

    /** In the file's order. */
    public List<Element> elements() {
        return elements;
    }

    /** The target of {@code #id} or {@code url(#id)}. */
    public @Nullable Element find(String reference) {
        int start = reference.indexOf('#') + 1;
        return byId.get(reference.substring(start, reference.length() - (reference.startsWith("url(") ? 1 : 0)));
    }

    public static FormatException tooDeep(int line) {
        return FormatException.atLine(
                line, "its elements are nested more than " + DEPTH + " deep; ungroup some of them");
    }

    private boolean visit(XMLStreamReader at) throws FormatException {
        if (at.isStartElement()) {
            start(at);
        } else if (at.isEndElement() && foreignDepth > 0) {
            foreignDepth--;
        } else if (at.isEndElement()) {
            OutsideReferences.refuse(open.pop());
        } else if (at.isCharacters() && foreignDepth == 0 && !open.isEmpty()) {
            Element parent = open.element();
            if (!at.isWhiteSpace() || parent.is("text") || parent.is("tspan")) {
                parent.add(new Element(Element.TEXT, parent.line(), parent, Map.of(Element.TEXT, at.getText())));
            }
        } else if (at.getEventType() == XMLStreamConstants.PROCESSING_INSTRUCTION
                && at.getPITarget().equals("xml-stylesheet")) {
            doubts.add(ClosedXml.line(at), "<?xml-stylesheet?>");
        }
        return true;
    }

    private void start(XMLStreamReader at) throws FormatException {
        int line = ClosedXml.line(at);
        String namespace = Objects.requireNonNullElse(at.getNamespaceURI(), "");
        if (elements.isEmpty()) {
            if (!at.getLocalName().equals("svg")) {
                throw FormatException.atLine(
                        line, "it is XML with the root element <" + at.getLocalName() + ">; expected an image");
            }
            rootNamespace = namespace;
        }
        if (foreignDepth > 0 || !(namespace.equals(SVG) || namespace.equals(rootNamespace))) {
            foreignDepth++;
            return;
        }
        if (open.size() > DEPTH) {
            throw tooDeep(line);
        }
        Element element = new Element(at.getLocalName(), line, open.peek(), attributes(at));
        if (!open.isEmpty()) {
            open.element().add(element);
        }
        if (!element.attribute("id").isEmpty()) {
            byId.putIfAbsent(element.attribute("id"), element);
        }
        elements.add(element);
        open.push(element);
    }

    private static Map<String, String> attributes(XMLStreamReader at) {
        Map<String, String> attributes = new LinkedHashMap<>();
        for (int i = 0; i < at.getAttributeCount(); i++) {
            String namespace = Objects.requireNonNullElse(at.getAttributeNamespace(i), "");
            String name = at.getAttributeLocalName(i);
            if (namespace.isEmpty()) {
                attributes.put(name, at.getAttributeValue(i).strip());
            } else if (namespace.equals(XLINK) && name.equals("href")) {
                attributes.putIfAbsent(name, at.getAttributeValue(i).strip());
            } else if (namespace.equals(XMLConstants.XML_NS_URI)) {
                attributes.put("xml:" + name, at.getAttributeValue(i));
            }
        }
        return attributes;
    }
}
