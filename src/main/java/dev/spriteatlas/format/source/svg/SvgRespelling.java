package dev.spriteatlas.format.source.svg;

import java.nio.charset.StandardCharsets;
import java.util.regex.Matcher;
import java.util.regex.Pattern;

/** Respells what editors write and browsers read, where JSVG would draw nothing or black. */
final class SvgRespelling {
    /** JSVG takes only the right media type, and no line break that is written as a character reference. */
    private static final Pattern EMBEDDED = Pattern.compile("(href\\s*=\\s*[\"']\\s*)data:[^,\"']*;base64,([^\"']*+)");

    private static final Pattern BREAK = Pattern.compile("&#x?[0-9A-Da-d]{1,2};|\\s");

    /** Figma writes a wide colour after the ordinary one. */
    private static final Pattern WIDE_COLOUR = Pattern.compile(";\\s*[a-z-]++\\s*:\\s*color\\([^()]*+\\)");

    private SvgRespelling() {}

    static byte[] forJsvg(byte[] document) {
        // One character a byte, so that all else stays as it is in any encoding.
        String text = new String(document, StandardCharsets.ISO_8859_1);
        text = EMBEDDED.matcher(text)
                .replaceAll(image -> Matcher.quoteReplacement(image.group(1) + "data:image/png;base64,"
                        + BREAK.matcher(image.group(2)).replaceAll("")));
        return WIDE_COLOUR.matcher(text).replaceAll("").getBytes(StandardCharsets.ISO_8859_1);
    }
}
