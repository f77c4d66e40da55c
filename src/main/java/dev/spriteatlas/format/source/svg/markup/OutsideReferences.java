package dev.spriteatlas.format.source.svg.markup;

import dev.spriteatlas.support.diagnostics.FormatException;
import java.util.Map;
import java.util.regex.Matcher;
import java.util.regex.Pattern;

/** Nothing outside an SVG is ever loaded. A file that counts on it is refused, since a part of it would be missing. */
final class OutsideReferences {
    private static final Pattern IN_CSS = Pattern.compile("(?i)(?:url\\(|@import(?!\\s*url))\\s*[\"']?\\s*([^)\"';]*)");

    private OutsideReferences() {}

    static void refuse(Element element) throws FormatException {
        for (Map.Entry<String, String> attribute : element.attributes().entrySet()) {
            if (attribute.getKey().equals("href")) {
                if (!element.is("a")) {
                    refuseTarget(attribute.getValue(), element);
                }
            } else if (!attribute.getKey().equals("d")) {
                refuseInCss(attribute.getValue(), element);
            }
        }
        if (element.is("style")) {
            refuseInCss(element.text(), element);
        }
    }

    private static void refuseInCss(String css, Element element) throws FormatException {
        for (Matcher reference = IN_CSS.matcher(css); reference.find(); ) {
            refuseTarget(reference.group(1).strip(), element);
        }
    }

    private static void refuseTarget(String target, Element element) throws FormatException {
        if (!target.isEmpty() && !target.startsWith("#") && !target.startsWith("data:")) {
            throw FormatException.atLine(
                    element.line(),
                    "it refers to \"" + target + "\", and an SVG may load nothing outside itself; embed it");
        }
    }
}
