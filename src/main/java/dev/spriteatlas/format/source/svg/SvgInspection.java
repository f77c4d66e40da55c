package dev.spriteatlas.format.source.svg;

import dev.spriteatlas.format.source.imageio.EmbeddedImages;
import dev.spriteatlas.format.source.xml.ClosedXml;
import dev.spriteatlas.graphics.geometry.Size;
import dev.spriteatlas.graphics.image.Image;
import dev.spriteatlas.support.diagnostics.FormatException;
import java.util.Base64;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Objects;
import java.util.Set;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import javax.xml.stream.XMLStreamReader;
import org.jspecify.annotations.Nullable;

/** Reads an SVG before JSVG does, which would leave out in silence whatever it may not load. */
final class SvgInspection {
    private static final Pattern CSS_REFERENCE =
            Pattern.compile("(?i)(?:url\\(|@import(?!\\s*url))\\s*[\"']?\\s*([^)\"';]*)");
    private static final Set<String> UNDRAWN = Set.of(
            "foreignObject", "flowRoot", "feMorphology", "feConvolveMatrix", "feImage", "feTile", "feSpecularLighting");
    private static final Pattern UNDRAWN_STYLE = Pattern.compile(
            "hsla?(?=\\()|mix-blend-mode(?!\\s*:\\s*normal)|background(-color)?(?=\\s*:)(?<!enable-background)");

    private final Set<String> warnings = new LinkedHashSet<>();
    private long embeddedBytes;
    private @Nullable SvgRoot root;
    private boolean inClipPath;
    private boolean inStyle;

    SvgInspection(byte[] document) throws FormatException {
        ClosedXml.walk(document, this::visit);
    }

    List<String> warnings() {
        return List.copyOf(warnings);
    }

    SvgRoot root() {
        return Objects.requireNonNull(root, "well-formed XML has a root");
    }

    /** What the embedded images take when they are decoded. */
    long embeddedBytes() {
        return embeddedBytes;
    }

    private boolean visit(XMLStreamReader at) throws FormatException {
        if (at.isStartElement()) {
            visitElement(at);
        } else if (at.isEndElement()) {
            inStyle = false;
            inClipPath &= !at.getLocalName().equals("clipPath");
        } else if (inStyle && at.hasText()) {
            checkCss(at.getText(), at);
        }
        return true;
    }

    private void visitElement(XMLStreamReader at) throws FormatException {
        String element = at.getLocalName();
        if (root == null && !element.equals("svg")) {
            throw FormatException.atLine(
                    ClosedXml.line(at), "it is XML with the root element <" + element + ">; expected an image");
        }
        root = root == null ? SvgRoot.at(at) : root;
        inClipPath |= element.equals("clipPath");
        if (inClipPath && "evenodd".equals(at.getAttributeValue(null, "clip-rule"))) {
            warnings.add("its clip-rule is ignored, so a clip path may lose its holes");
        }
        inStyle = element.equals("style");
        if (element.equals("text")) {
            warnings.add(
                    "its text is drawn in this machine's fonts; convert it to paths for the same picture everywhere");
        } else if (UNDRAWN.contains(element)) {
            warnings.add("its <" + element + "> is not drawn; convert it to paths");
        }
        for (int i = 0; i < at.getAttributeCount(); i++) {
            boolean loads =
                    at.getAttributeLocalName(i).equals("href") && !element.equals("a") && isSvg(at.getNamespaceURI());
            if (loads) {
                checkReference(at.getAttributeValue(i).strip(), at);
            } else {
                checkCss(at.getAttributeValue(i), at);
            }
        }
    }

    private static boolean isSvg(@Nullable String namespace) {
        return namespace == null || namespace.isEmpty() || namespace.equals("http://www.w3.org/2000/svg");
    }

    private void checkCss(String css, XMLStreamReader at) throws FormatException {
        for (Matcher style = UNDRAWN_STYLE.matcher(css); style.find(); ) {
            warnings.add("it uses " + style.group() + ", which is not drawn as in a browser");
        }
        for (Matcher reference = CSS_REFERENCE.matcher(css); reference.find(); ) {
            if (!reference.group(1).startsWith("data:")) {
                checkReference(reference.group(1).strip(), at);
            }
        }
    }

    private void checkReference(String target, XMLStreamReader at) throws FormatException {
        if (target.startsWith("data:")) {
            checkEmbedded(target, at);
        } else if (!target.isEmpty() && !target.startsWith("#")) {
            throw FormatException.atLine(
                    ClosedXml.line(at),
                    "it refers to \"" + target + "\", and an SVG may load nothing outside itself; embed it");
        }
    }

    private void checkEmbedded(String uri, XMLStreamReader at) throws FormatException {
        try {
            int comma = uri.indexOf(',');
            if (comma < 0 || !uri.substring(0, comma).endsWith(";base64")) {
                throw new FormatException("it is not Base64");
            }
            Size size = EmbeddedImages.size(Base64.getMimeDecoder().decode(uri.substring(comma + 1)));
            embeddedBytes += Image.bytes(size.width(), size.height());
        } catch (FormatException | IllegalArgumentException e) {
            throw FormatException.atLine(ClosedXml.line(at), "an embedded image cannot be read: " + e.getMessage());
        }
    }
}
