package dev.spriteatlas.format.source.sheet;

import static java.util.Objects.requireNonNullElse;

import dev.spriteatlas.format.source.artwork.SheetRegion;
import dev.spriteatlas.format.source.xml.ClosedXml;
import dev.spriteatlas.graphics.atlas.Marks;
import dev.spriteatlas.graphics.atlas.Shape;
import dev.spriteatlas.graphics.geometry.Box;
import dev.spriteatlas.graphics.geometry.Pivot;
import dev.spriteatlas.graphics.geometry.Rotation;
import dev.spriteatlas.support.diagnostics.FormatException;
import dev.spriteatlas.support.files.Texts;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.function.Consumer;
import java.util.regex.Pattern;
import javax.xml.stream.XMLStreamReader;
import org.jspecify.annotations.Nullable;

/** Starling's XML, which Sparrow and Phaser read too, and TexturePacker's generic XML, which has the same root. */
final class XmlDescription implements DescriptionType {
    private static final Pattern REGION = Pattern.compile("<(?:SubTexture|sprite)\\s");

    @Override
    public String ending() {
        return ".xml";
    }

    @Override
    public boolean recognises(String start) {
        return start.contains("<TextureAtlas");
    }

    @Override
    public boolean laterRegionWins() {
        return true;
    }

    @Override
    public Description read(byte[] bytes, Consumer<FormatException> faults) throws FormatException {
        String text = Texts.skim(bytes);
        Regions.checkCount(text, REGION);
        // In the generic form, that packer gives a rotated region its upright size, and not the one on the sheet.
        Reading reading = new Reading(text.contains("Free texture packer"));
        ClosedXml.walk(bytes, at -> {
            try {
                reading.visit(at);
            } catch (FormatException e) {
                faults.accept(e);
            }
            return true;
        });
        if (reading.pages.isEmpty()) {
            throw FormatException.atLine(1, "it has no <TextureAtlas> element");
        }
        return new Description(reading.pages, List.of(), reading.warnings);
    }

    private static final class Reading {
        final List<Description.Page> pages = new ArrayList<>();
        final List<String> warnings = new ArrayList<>();

        private final boolean uprightSizes;
        private final SubTextures subTextures = new SubTextures();
        private final Map<String, String> textsInSprite = new HashMap<>();
        private String innermost = "";
        private @Nullable SheetRegion sprite;

        Reading(boolean uprightSizes) {
            this.uprightSizes = uprightSizes;
        }

        void visit(XMLStreamReader at) throws FormatException {
            if (at.isStartElement()) {
                innermost = at.getLocalName();
                start(new Attributes(
                        innermost,
                        ClosedXml.line(at),
                        name -> requireNonNullElse(at.getAttributeValue(null, name), "")));
            } else if (at.isCharacters()) {
                textsInSprite.putIfAbsent(innermost, at.getText());
            } else if (at.isEndElement() && at.getLocalName().equals("sprite") && sprite != null) {
                SheetRegion region = sprite;
                sprite = null;
                add(Regions.withMesh(region, numbersIn("verticesUV", region), numbersIn("triangles", region)));
            }
        }

        private void start(Attributes element) throws FormatException {
            if (element.element().equals("TextureAtlas")) {
                pages.add(new Description.Page(SubTextures.header(element, warnings), new ArrayList<>()));
            } else if (!pages.isEmpty() && element.element().equals("SubTexture")) {
                add(subTextures.read(element));
            } else if (!pages.isEmpty() && element.element().equals("sprite")) {
                textsInSprite.clear();
                sprite = generic(element);
            }
        }

        private void add(SheetRegion region) {
            pages.get(pages.size() - 1).regions().add(region);
        }

        private List<Integer> numbersIn(String child, SheetRegion region) throws FormatException {
            return Regions.wholeNumbers(textsInSprite.getOrDefault(child, ""), child, region.line());
        }

        private SheetRegion generic(Attributes element) throws FormatException {
            boolean rotated = element.isTrue("r");
            Box packed = element.box("w", "h", rotated && !uprightSizes);
            Box content = new Box(element.whole("oX", 0), element.whole("oY", 0), packed.width(), packed.height());
            int width = element.size("oW", content.x() + packed.width());
            int height = element.size("oH", content.y() + packed.height());
            Pivot pivot = element.has("pX") && element.has("pY")
                    ? Regions.pivot(element.point("pX", "pY"), width, height, element.line())
                    : null;
            Shape shape = new Shape(width, height, content, Marks.of(pivot, null, null));
            return Regions.of(
                    Regions.name(element.text("n")),
                    element.line(),
                    packed,
                    rotated ? Rotation.CW : Rotation.NONE,
                    shape);
        }
    }
}
