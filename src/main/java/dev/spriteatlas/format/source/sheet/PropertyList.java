package dev.spriteatlas.format.source.sheet;

import dev.spriteatlas.format.source.xml.ClosedXml;
import dev.spriteatlas.support.diagnostics.FormatException;
import java.util.ArrayDeque;
import java.util.Deque;
import java.util.List;
import javax.xml.stream.XMLStreamReader;

/** Reads Apple's XML property list into the tree that JSON has too. */
final class PropertyList {
    private final Node document = new Node("the document", 1);
    private final Deque<Node> open = new ArrayDeque<>(List.of(document));
    private String nextKey = "";

    private PropertyList() {}

    static Node parse(byte[] bytes) throws FormatException {
        PropertyList list = new PropertyList();
        ClosedXml.walk(bytes, list::visit);
        // The root element is plist, and holds one value.
        Node root = list.document.children.get(0);
        return root.children.isEmpty() ? root : root.children.get(0);
    }

    private boolean visit(XMLStreamReader at) {
        if (at.isStartElement()) {
            open.push(new Node(nextKey, ClosedXml.line(at)));
            nextKey = "";
        } else if (at.isCharacters() && !at.isWhiteSpace()) {
            open.element().setText(open.element().text() + at.getText());
        } else if (at.isEndElement()) {
            Node finished = open.pop();
            String element = at.getLocalName();
            if (element.equals("true") || element.equals("false")) {
                finished.setText(element);
            }
            if (element.equals("key")) {
                nextKey = finished.text();
            } else {
                nextKey = "";
                open.element().add(finished);
            }
        }
        return true;
    }
}
