package dev.spriteatlas.format.tiled;

import dev.spriteatlas.format.source.xml.ClosedXml;
import dev.spriteatlas.support.diagnostics.FormatException;
import java.io.Reader;
import java.util.ArrayDeque;
import java.util.Deque;
import java.util.List;
import javax.xml.stream.XMLStreamConstants;
import javax.xml.stream.XMLStreamReader;
import org.jspecify.annotations.Nullable;

/** Reads Tiled's XML. */
final class XmlReading {
    private final Deque<Element> open = new ArrayDeque<>(List.of(new Element("file", 1)));
    private final LayerData layerData = new LayerData();
    private final StringBuilder text = new StringBuilder();
    private TileRuns.Builder tiles = new TileRuns.Builder();
    private @Nullable Element layer;
    private @Nullable Element data;

    private int elements;

    private XmlReading() {}

    static Element read(Reader document) throws FormatException {
        XmlReading reading = new XmlReading();
        ClosedXml.walkInPieces(document, at -> {
            if (at.isStartElement()) {
                reading.start(at);
            } else if (at.isEndElement()) {
                reading.end(reading.open.pop());
            } else if (at.isCharacters() || at.getEventType() == XMLStreamConstants.CDATA) {
                reading.characters(at);
            }
            return true;
        });
        return reading.open.getFirst().children.get(0);
    }

    private void start(XMLStreamReader at) throws FormatException {
        Element parent = open.getFirst();
        Element element = new Element(at.getLocalName(), ClosedXml.line(at));
        for (int i = 0; i < at.getAttributeCount(); i++) {
            element.values.put(at.getAttributeLocalName(i), at.getAttributeValue(i));
        }
        text.setLength(0);
        if (data != null && element.name().equals("tile")) {
            tiles.add(element.gid());
        } else if (data == null
                && element.name().equals("data")
                && parent.name().equals("layer")) {
            layer = parent;
            data = element;
            parent.set("encoding", element.text("encoding")).set("compression", element.text("compression"));
        } else {
            elements++;
            if (data == null && !element.name().equals(TiledFile.EDITOR_SETTINGS)) {
                parent.children.add(element);
            }
        }
        open.push(element);
        TiledFile.checkBounds(elements, open.size(), element.line());
    }

    private void characters(XMLStreamReader at) throws FormatException {
        char[] all = at.getTextCharacters();
        if (data == null || !data.text("encoding").equals("csv")) {
            text.append(all, at.getTextStart(), at.getTextLength());
            return;
        }
        for (int i = at.getTextStart(); i < at.getTextStart() + at.getTextLength(); i++) {
            if (all[i] == ',' || all[i] <= ' ') {
                endNumber(ClosedXml.line(at));
            } else {
                text.append(all[i]);
            }
        }
    }

    private void endNumber(int line) throws FormatException {
        if (!text.isEmpty()) {
            tiles.add(TileRuns.parseGid(text, line));
            text.setLength(0);
        }
    }

    @SuppressWarnings("ReferenceEquality") // An element is itself alone.
    private void end(Element element) throws FormatException {
        if (data == null || layer == null) {
            element.content = element.children.isEmpty() ? text.toString() : "";
            if (element.name().matches("property|item")
                    && !element.propertyType().matches("class|list")) {
                // Text of several lines stands between the tags.
                element.values.putIfAbsent("value", element.content);
            }
            element.content =
                    element.name().equals("text") || !(element.content.isBlank() || element.values.containsKey("value"))
                            ? element.content
                            : "";
        } else if (element.name().equals("chunk")) {
            endChunk(layerData.addChunk(layer, element), data);
        } else if (element == data) {
            if (layer.children("chunk").isEmpty()
                    && !open.getLast().children.get(0).flag("infinite", false)) {
                endChunk(layerData.addChunk(layer, layer), data);
            }
            data = null;
            tiles = new TileRuns.Builder();
        }
        text.setLength(0);
    }

    private void endChunk(Element chunk, Element how) throws FormatException {
        switch (how.text("encoding")) {
            case "base64" -> LayerData.fill(chunk, text.toString(), how.text("compression"));
            case "csv", "" -> {
                if (how.has("encoding")) {
                    endNumber(chunk.line());
                }
                LayerData.fill(chunk, tiles.build());
            }
            default ->
                throw FormatException.atLine(
                        how.line(),
                        "the layer has the encoding \"" + how.text("encoding") + "\"; expected csv, base64 or none");
        }
        tiles = new TileRuns.Builder();
    }
}
