package dev.spriteatlas.format.source.sheet;

import static java.util.Objects.requireNonNullElse;

import dev.spriteatlas.format.source.artwork.SheetRegion;
import dev.spriteatlas.format.source.xml.ClosedXml;
import dev.spriteatlas.graphics.atlas.Marks;
import dev.spriteatlas.graphics.atlas.Shape;
import dev.spriteatlas.graphics.geometry.Box;
import dev.spriteatlas.graphics.geometry.Pivot;
import dev.spriteatlas.graphics.geometry.Rotation;
import dev.spriteatlas.graphics.geometry.Size;
import dev.spriteatlas.support.diagnostics.FormatException;
import dev.spriteatlas.support.files.Texts;
import java.util.ArrayList;
import java.util.List;
import java.util.function.Consumer;
import java.util.regex.Pattern;
import javax.xml.stream.XMLStreamReader;

/** Starling's XML, which Sparrow and Phaser read too, and TexturePacker's generic XML, which has the same root. */
final class XmlDescription implements DescriptionType {
    private static final Pattern REGION = Pattern.compile("<(?:SubTexture|sprite)\\s");

    @Override
    public String extension() {
        return "xml";
    }

    @Override
    public boolean recognises(String start) {
        return start.contains("<TextureAtlas");
    }

    @Override
    public Description read(byte[] bytes, Consumer<FormatException> faults) throws FormatException {
        String text = Texts.decode(bytes);
        Regions.checkCount(text, REGION);
        List<Description.Page> pages = new ArrayList<>();
        // In the generic form, that packer gives a rotated region its upright size, and not the one on the sheet.
        boolean uprightSizes = text.contains("Free texture packer");
        ClosedXml.walk(bytes, at -> {
            if (at.isStartElement()) {
                Element element = new Element(at);
                if (at.getLocalName().equals("TextureAtlas")) {
                    pages.add(new Description.Page(
                            element.text("imagePath"), element.line(), new Size(0, 0), false, new ArrayList<>()));
                } else if (!pages.isEmpty() && List.of("SubTexture", "sprite").contains(at.getLocalName())) {
                    try {
                        pages.get(pages.size() - 1)
                                .regions()
                                .add(
                                        at.getLocalName().equals("sprite")
                                                ? generic(element, uprightSizes)
                                                : starling(element));
                    } catch (FormatException e) {
                        faults.accept(e);
                    }
                }
            }
            return true;
        });
        if (pages.isEmpty()) {
            throw FormatException.atLine(1, "it has no <TextureAtlas> element");
        }
        return new Description(pages, List.of(), List.of());
    }

    private static SheetRegion starling(Element element) throws FormatException {
        boolean rotated = element.text("rotated").equalsIgnoreCase("true");
        Box packed = element.box("width", "height", rotated);
        Box content =
                new Box(-element.whole("frameX", 0), -element.whole("frameY", 0), packed.width(), packed.height());
        Pivot pivot = element.has("pivotX") && element.has("pivotY")
                ? element.point("pivotX", "pivotY").times(1, 1)
                : null;
        Shape shape = new Shape(
                element.size("frameWidth", content.x() + packed.width()),
                element.size("frameHeight", content.y() + packed.height()),
                content,
                Marks.of(pivot, null, null));
        return Regions.of(
                Regions.name(element.text("name")),
                element.line(),
                packed,
                rotated ? Rotation.CW : Rotation.NONE,
                shape);
    }

    private static SheetRegion generic(Element element, boolean uprightSizes) throws FormatException {
        boolean rotated = element.text("r").equalsIgnoreCase("y");
        Box packed = element.box("w", "h", rotated && !uprightSizes);
        Box content = new Box(element.whole("oX", 0), element.whole("oY", 0), packed.width(), packed.height());
        int width = element.size("oW", content.x() + packed.width());
        int height = element.size("oH", content.y() + packed.height());
        Pivot pivot = element.has("pX") && element.has("pY")
                ? Regions.pivot(element.point("pX", "pY"), width, height, element.line())
                : null;
        Shape shape = new Shape(width, height, content, Marks.of(pivot, null, null));
        return Regions.of(
                Regions.name(element.text("n")), element.line(), packed, rotated ? Rotation.CW : Rotation.NONE, shape);
    }

    /** The attributes of the element at which the reader stands. */
    private record Element(XMLStreamReader at) {
        int line() {
            return ClosedXml.line(at);
        }

        boolean has(String attribute) {
            return !text(attribute).isBlank();
        }

        String text(String attribute) {
            return requireNonNullElse(at.getAttributeValue(null, attribute), "");
        }

        int whole(String attribute) throws FormatException {
            if (!has(attribute)) {
                throw FormatException.atLine(line(), "<" + at.getLocalName() + "> has no " + attribute);
            }
            return Regions.whole(text(attribute), attribute, line());
        }

        int whole(String attribute, int absent) throws FormatException {
            return has(attribute) ? whole(attribute) : absent;
        }

        /** As in Starling, a size of 0 is none. */
        int size(String attribute, int absent) throws FormatException {
            return whole(attribute, 0) == 0 ? absent : whole(attribute);
        }

        Box box(String width, String height, boolean swapped) throws FormatException {
            return new Box(whole("x"), whole("y"), whole(swapped ? height : width), whole(swapped ? width : height));
        }

        Pivot point(String x, String y) throws FormatException {
            return new Pivot(Regions.decimal(text(x), x, line()), Regions.decimal(text(y), y, line()));
        }
    }
}
