package dev.spriteatlas.format.source.xml;

import dev.spriteatlas.support.diagnostics.FormatException;
import dev.spriteatlas.support.files.Texts;
import java.io.Reader;
import java.io.StringReader;
import java.util.List;
import java.util.MissingResourceException;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import javax.xml.XMLConstants;
import javax.xml.stream.XMLInputFactory;
import javax.xml.stream.XMLStreamConstants;
import javax.xml.stream.XMLStreamException;
import javax.xml.stream.XMLStreamReader;
import javax.xml.stream.events.EntityDeclaration;

/** Walks an XML document with the JDK's own parser, which is let read nothing outside the document. */
public final class ClosedXml {
    private static final int ENTITY_USES = 200_000;
    private static final int ENTITY_CHARACTERS = 10_000_000;

    /** The codes with which the JDK's parser reports those two limits, in any language. */
    private static final Pattern ENTITY_LIMIT = Pattern.compile("JAXP0001000[1347]");

    /** Sees each event, and returns whether it wants more. */
    public interface Visitor {
        boolean visit(XMLStreamReader at) throws FormatException;
    }

    private ClosedXml() {}

    /** Refuses entities. The document's own declaration gives its encoding. */
    public static void walk(byte[] document, Visitor visitor) throws FormatException {
        String text = Texts.decodeXml(document);
        refuseEntities(text);
        walk(text, factory(), visitor);
    }

    /** Expands the entities whose text is in the document, within limits, and refuses any other. */
    public static void walkWithEntities(byte[] document, Visitor visitor) throws FormatException {
        XMLInputFactory factory = factory();
        factory.setProperty(XMLInputFactory.SUPPORT_DTD, true);
        factory.setProperty("http://java.sun.com/xml/stream/properties/ignore-external-dtd", true);

        String text = Texts.decodeXml(document);
        refuseOpenDoctype(text);
        walk(text, factory, at -> {
            if (at.getEventType() == XMLStreamConstants.DTD) {
                refuseOuterEntities(at);
            }
            return visitor.visit(at);
        });
    }

    /** Makes parsers that read no DTD. */
    public static XMLInputFactory factory() {
        XMLInputFactory factory = XMLInputFactory.newDefaultFactory();
        factory.setProperty(XMLInputFactory.SUPPORT_DTD, false);
        factory.setProperty(XMLInputFactory.IS_SUPPORTING_EXTERNAL_ENTITIES, false);
        factory.setProperty(XMLConstants.ACCESS_EXTERNAL_DTD, "");
        factory.setProperty(XMLInputFactory.IS_COALESCING, true);
        // JDKs differ in their default limits. Callers limit the depth themselves.
        factory.setProperty("jdk.xml.maxElementDepth", 0);
        factory.setProperty("jdk.xml.entityExpansionLimit", ENTITY_USES);
        factory.setProperty("jdk.xml.entityReplacementLimit", ENTITY_CHARACTERS);
        factory.setProperty("jdk.xml.maxGeneralEntitySizeLimit", ENTITY_CHARACTERS);
        factory.setProperty("jdk.xml.totalEntitySizeLimit", ENTITY_CHARACTERS);
        return factory;
    }

    /** For a document that may be too large to hold. A long text comes as several events. No entity is expanded. */
    public static void walkInPieces(Reader document, Visitor visitor) throws FormatException {
        XMLInputFactory factory = factory();
        factory.setProperty(XMLInputFactory.IS_COALESCING, false);
        walk(document, factory, visitor);
    }

    private static void walk(String document, XMLInputFactory factory, Visitor visitor) throws FormatException {
        // Its job is done, and packers put a comment or a blank line before it, where no parser would accept it.
        walk(new StringReader(document.replaceFirst("<\\?xml [^>\n]*\\?>", "")), factory, visitor);
    }

    private static void walk(Reader document, XMLInputFactory factory, Visitor visitor) throws FormatException {
        try {
            XMLStreamReader reader = factory.createXMLStreamReader(document);
            while (reader.hasNext()) {
                reader.next();
                if (!visitor.visit(reader)) {
                    return;
                }
            }
        } catch (XMLStreamException e) {
            String message = String.valueOf(e.getMessage());
            if (ENTITY_LIMIT.matcher(message).find()) {
                throw new FormatException(
                        "its XML entities are used more than " + ENTITY_USES + " times, or come to more than "
                                + ENTITY_CHARACTERS + " characters; save it without them",
                        e);
            }
            String cause = message.substring(
                    message.indexOf("Message: ") < 0 ? 0 : message.indexOf("Message: ") + "Message: ".length());
            throw FormatException.atLine(
                    e.getLocation() == null ? 1 : e.getLocation().getLineNumber(),
                    "it is not well-formed XML: " + cause);
        } catch (MissingResourceException e) {
            // The JDK's parser lacks the message for some characters that a DOCTYPE may not hold.
            throw new FormatException("it is not well-formed XML", e);
        }
    }

    private static void refuseEntities(String text) throws FormatException {
        int entity = text.indexOf("<!ENTITY");
        if (entity >= 0) {
            throw FormatException.atLine(
                    (int) text.substring(0, entity + 1).lines().count(),
                    "it declares an XML entity, and those are not expanded; save it without them, as with Illustrator's Export As");
        }
    }

    /** Here and not in the parser, which on JDK 17 prints a stack trace for it. */
    private static void refuseOpenDoctype(String text) throws FormatException {
        Matcher start = Pattern.compile("<!DOCTYPE[^<>\\[]*+\\[").matcher(text);
        if (start.find() && !Pattern.compile("]\\s*+>").matcher(text).find(start.end())) {
            throw new FormatException("it is not well-formed XML: it ends inside its DOCTYPE");
        }
    }

    private static void refuseOuterEntities(XMLStreamReader at) throws FormatException {
        if (at.getProperty("javax.xml.stream.entities") instanceof List<?> entities) {
            for (Object declared : entities) {
                if (declared instanceof EntityDeclaration entity && entity.getSystemId() != null) {
                    throw FormatException.atLine(
                            line(at),
                            "its XML entity " + entity.getName() + " refers to \"" + entity.getSystemId()
                                    + "\", and nothing outside the file is read; write its text in its place");
                }
            }
        }
    }

    public static int line(XMLStreamReader at) {
        return at.getLocation().getLineNumber();
    }
}
