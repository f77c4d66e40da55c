package dev.spriteatlas.format.tiled;

import static java.util.Objects.requireNonNullElse;

import dev.spriteatlas.format.source.xml.ClosedXml;
import dev.spriteatlas.support.diagnostics.FormatException;
import java.io.IOException;
import java.io.Reader;
import java.io.UncheckedIOException;
import java.io.Writer;
import java.util.Map;
import javax.xml.namespace.QName;
import javax.xml.stream.XMLStreamConstants;
import javax.xml.stream.XMLStreamReader;

/**
 * Copies Tiled's XML, without the editor's settings. It escapes no more than Tiled does, since the XML readers of some engines know
 * no more.
 */
final class XmlRewriting {
    private final Changes changes;
    private final Writer out;
    private int ordinal;
    private boolean tagIsOpen;
    private int depthInSettings;

    private XmlRewriting(Changes changes, Writer out) {
        this.changes = changes;
        this.out = out;
    }

    static void copy(Reader document, Changes changes, Writer out) throws IOException, FormatException {
        XmlRewriting rewriting = new XmlRewriting(changes, out);
        out.write("<?xml version=\"1.0\" encoding=\"UTF-8\"?>\n");
        try {
            ClosedXml.walkInPieces(document, at -> {
                try {
                    rewriting.write(at);
                    return true;
                } catch (IOException e) {
                    throw new UncheckedIOException(e);
                }
            });
        } catch (UncheckedIOException e) {
            throw e.getCause();
        }
        out.write('\n');
    }

    private void write(XMLStreamReader at) throws IOException {
        if (at.isStartElement() && (depthInSettings > 0 || at.getLocalName().equals(TiledFile.EDITOR_SETTINGS))) {
            depthInSettings++;
            ordinal++;
        } else if (depthInSettings > 0) {
            depthInSettings -= at.isEndElement() ? 1 : 0;
        } else {
            copy(at);
        }
    }

    private void copy(XMLStreamReader at) throws IOException {
        if (at.isEndElement()) {
            out.write(tagIsOpen ? "/>" : "</" + nameOf(at.getName()) + ">");
            tagIsOpen = false;
            return;
        }
        out.write(tagIsOpen ? ">" : "");
        tagIsOpen = at.isStartElement();
        switch (at.getEventType()) {
            case XMLStreamConstants.START_ELEMENT -> start(at);
            case XMLStreamConstants.CHARACTERS, XMLStreamConstants.CDATA -> out.write(escaped(at.getText()));
            case XMLStreamConstants.COMMENT -> out.write("<!--" + at.getText() + "-->");
            default -> {}
        }
    }

    private void start(XMLStreamReader at) throws IOException {
        Map<String, Object> changed = changes.at(ordinal++, false);
        out.write("<" + nameOf(at.getName()));
        for (int i = 0; i < at.getNamespaceCount(); i++) {
            attribute(
                    at.getNamespacePrefix(i) == null ? "xmlns" : "xmlns:" + at.getNamespacePrefix(i),
                    requireNonNullElse(at.getNamespaceURI(i), ""));
        }
        for (int i = 0; i < at.getAttributeCount(); i++) {
            String key = nameOf(at.getAttributeName(i));
            Object value = changed.remove(key);
            if (value == null || !value.equals("")) {
                attribute(key, value == null ? at.getAttributeValue(i) : value.toString());
            }
        }
        for (Map.Entry<String, Object> added : changed.entrySet()) {
            if (!added.getValue().equals("")) {
                attribute(added.getKey(), added.getValue().toString());
            }
        }
    }

    private static String nameOf(QName name) {
        return name.getPrefix().isEmpty() ? name.getLocalPart() : name.getPrefix() + ":" + name.getLocalPart();
    }

    private void attribute(String key, String value) throws IOException {
        out.write(" " + key + "=\""
                + escaped(value).replace("\"", "&quot;").replace("\n", "&#10;").replace("\t", "&#9;") + "\"");
    }

    private static String escaped(String text) {
        return text.replace("&", "&amp;")
                .replace("<", "&lt;")
                .replace(">", "&gt;")
                .replace("\r", "&#13;");
    }
}
