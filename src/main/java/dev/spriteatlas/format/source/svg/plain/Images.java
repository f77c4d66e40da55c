package dev.spriteatlas.format.source.svg.plain;

import dev.spriteatlas.format.source.imageio.EmbeddedImages;
import dev.spriteatlas.format.source.svg.draw.EmbeddedImage;
import dev.spriteatlas.format.source.svg.draw.Ink;
import dev.spriteatlas.format.source.svg.markup.Element;
import dev.spriteatlas.format.source.svg.markup.Tag;
import dev.spriteatlas.format.source.svg.style.Lengths;
import dev.spriteatlas.format.source.svg.style.Style;
import dev.spriteatlas.graphics.geometry.Size;
import dev.spriteatlas.graphics.image.Image;
import dev.spriteatlas.support.diagnostics.FormatException;
import java.util.Base64;
import java.util.HashMap;
import java.util.Map;
import java.util.Set;

/** Writes an image element as a rectangle that is filled with its pixels, so that JSVG is given no address to load. */
final class Images {
    private static final Set<String> BLOCKY = Set.of("optimizeSpeed", "pixelated", "crisp-edges");

    private final Source source;
    private final Map<Element, EmbeddedImage> decoded = new HashMap<>();

    Images(Source source) {
        this.source = source;
    }

    void write(Element element, Map<String, String> attributes, Style style, Tag into) throws FormatException {
        String address = attributes.getOrDefault("href", "");
        if (!address.startsWith("data:")) {
            source.doubts().add(element.line(), "an <image> without data");
            return;
        }
        EmbeddedImage image = decoded.get(element);
        if (image == null) {
            image = decode(element, address);
            decoded.put(element, image);
        }
        Ink ink = new Ink.Picture(
                image,
                attributes.getOrDefault("preserveAspectRatio", ""),
                !BLOCKY.contains(style.get("image-rendering")));
        Map<String, String> rectangle = new HashMap<>(attributes);
        rectangle.keySet().retainAll(Set.of("x", "y", "width", "height"));
        completeSize(element, rectangle, image.size());
        rectangle.put("fill", source.cues().paint(style.is("visibility", "visible") ? ink : Paints.NONE));
        into.add(new Tag("rect", rectangle));
    }

    /** A missing side follows from the other and the image's shape. */
    private void completeSize(Element element, Map<String, String> rectangle, Size size) {
        String given = rectangle.getOrDefault("width", rectangle.getOrDefault("height", ""));
        boolean complete = rectangle.containsKey("width") && rectangle.containsKey("height");
        double scale = 1;
        if (!complete && given.endsWith("%")) {
            source.doubts().add(element.line(), "an <image> with only one side, in percent");
        } else if (!given.isEmpty()) {
            scale = Lengths.resolve(given, 1) / (rectangle.containsKey("width") ? size.width() : size.height());
        }
        rectangle.putIfAbsent("width", Lengths.spelling(size.width() * scale));
        rectangle.putIfAbsent("height", Lengths.spelling(size.height() * scale));
    }

    /** The media type in the address is not read, since editors get it wrong. */
    private EmbeddedImage decode(Element element, String address) throws FormatException {
        try {
            int comma = address.indexOf(',');
            if (comma < 0 || !address.substring(0, comma).endsWith(";base64")) {
                throw new FormatException("it is not Base64");
            }
            byte[] bytes = Base64.getMimeDecoder().decode(address.substring(comma + 1));
            Size size = EmbeddedImages.size(bytes);
            source.reserve("its embedded images", Image.bytes(size.width(), size.height()));
            return new EmbeddedImage(EmbeddedImages.decode(bytes));
        } catch (FormatException e) {
            throw FormatException.atLine(element.line(), "an embedded image cannot be read: ", e.reason());
        } catch (IllegalArgumentException e) {
            throw FormatException.atLine(element.line(), "an embedded image cannot be read: " + e.getMessage());
        }
    }
}
