package dev.spriteatlas.format.source.xml;

import static java.nio.charset.StandardCharsets.ISO_8859_1;

import dev.spriteatlas.support.diagnostics.FormatException;
import dev.spriteatlas.support.files.Texts;
import java.io.StringReader;
import java.nio.charset.Charset;
import java.util.Locale;
import java.util.MissingResourceException;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import javax.xml.stream.XMLInputFactory;
import javax.xml.stream.XMLStreamException;
import javax.xml.stream.XMLStreamReader;

/** Walks an XML document with the JDK's own parser, which is let fetch no DTD and expand no entity. */
public final class ClosedXml {
    /** Sees each event, and returns whether it wants more. */
    public interface Visitor {
        boolean visit(XMLStreamReader at) throws FormatException;
    }

    private ClosedXml() {}

    /** The document's own declaration gives its encoding. */
    public static void walk(byte[] document, Visitor visitor) throws FormatException {
        XMLInputFactory factory = XMLInputFactory.newDefaultFactory();
        factory.setProperty(XMLInputFactory.SUPPORT_DTD, false);
        factory.setProperty(XMLInputFactory.IS_SUPPORTING_EXTERNAL_ENTITIES, false);
        factory.setProperty(XMLInputFactory.IS_COALESCING, true);
        // Its job is done, and packers put a comment or a blank line before it, where no parser would accept it.
        String text = decode(document).replaceFirst("<\\?xml [^>\n]*\\?>", "");
        refuseEntities(text);
        try {
            XMLStreamReader reader = factory.createXMLStreamReader(new StringReader(text));
            while (reader.hasNext()) {
                reader.next();
                if (!visitor.visit(reader)) {
                    return;
                }
            }
        } catch (XMLStreamException e) {
            String message = String.valueOf(e.getMessage());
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

    /** Here and not in the parser, which prints to the console when it meets a wrong byte. */
    private static String decode(byte[] document) {
        Matcher declared = Pattern.compile("<\\?xml[^>]*encoding=[\"']([A-Za-z][\\w.-]*)")
                .matcher(new String(document, 0, Math.min(100, document.length), ISO_8859_1));
        // A declaration that can be read this way is not in UTF-16, whatever it says.
        boolean other = declared.lookingAt()
                && Charset.isSupported(declared.group(1))
                && !declared.group(1).toUpperCase(Locale.ROOT).startsWith("UTF");
        return other ? new String(document, Charset.forName(declared.group(1))) : Texts.decode(document);
    }

    private static void refuseEntities(String text) throws FormatException {
        int entity = text.indexOf("<!ENTITY");
        if (entity >= 0) {
            throw FormatException.atLine(
                    (int) text.substring(0, entity + 1).lines().count(),
                    "it declares an XML entity, and those are not expanded; save it without them, as with Illustrator's Export As");
        }
    }

    public static int line(XMLStreamReader at) {
        return at.getLocation().getLineNumber();
    }
}
