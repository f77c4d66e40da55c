package dev.spriteatlas.format.source.sheet;

import dev.spriteatlas.format.source.artwork.SheetRegion;
import dev.spriteatlas.graphics.atlas.Marks;
import dev.spriteatlas.graphics.atlas.Shape;
import dev.spriteatlas.graphics.geometry.Box;
import dev.spriteatlas.graphics.geometry.Pivot;
import dev.spriteatlas.graphics.geometry.Rotation;
import dev.spriteatlas.graphics.geometry.Scale;
import dev.spriteatlas.graphics.geometry.Size;
import dev.spriteatlas.support.diagnostics.FormatException;
import dev.spriteatlas.support.files.Texts;
import java.math.BigDecimal;
import java.util.ArrayList;
import java.util.List;
import java.util.function.Consumer;
import java.util.regex.Pattern;

/** The XML property list of cocos2d, in its formats 0 to 3. */
final class PlistDescription implements DescriptionType {
    private static final Pattern FRAMES = Pattern.compile("<key>\\s*frames\\s*</key>\\s*<dict");
    private static final Pattern REGION = Pattern.compile("<key>(?:frame|textureRect|originalWidth)</key>");
    private static final BigDecimal HALF = new BigDecimal("0.5");

    /**
     * What all formats say of a frame.
     *
     * @param packed its place on the sheet, with its upright size
     * @param offset from the centre of the untrimmed sprite to the centre of the pixels, with y upwards
     */
    private record Frame(Box packed, boolean rotated, List<BigDecimal> offset, List<BigDecimal> fullSize) {}

    @Override
    public String ending() {
        return ".plist";
    }

    @Override
    public boolean recognises(String start) {
        return FRAMES.matcher(start).find();
    }

    @Override
    public boolean laterRegionWins() {
        return true;
    }

    @Override
    public Description read(byte[] bytes, Consumer<FormatException> faults) throws FormatException {
        Regions.checkCount(Texts.skim(bytes), REGION);
        Node root = PropertyList.parse(bytes);
        Node meta = root.get("metadata");
        int format = meta.get("format").isPresent() ? meta.get("format").whole() : 0;
        if (format < 0 || format > 3) {
            throw FormatException.atLine(meta.line, "its format is " + format + "; expected 0 to 3");
        }
        List<SheetRegion> regions = new ArrayList<>();
        for (Node entry : root.get("frames").children) {
            try {
                SheetRegion region = region(entry, frame(entry, format));
                regions.add(region);
                for (Node alias : entry.get("aliases").children) {
                    if (!Regions.name(alias.text()).isEmpty()) {
                        regions.add(region.withName(Regions.name(alias.text())));
                    }
                }
            } catch (FormatException e) {
                faults.accept(e);
            }
        }
        return new Description(List.of(new Description.Page(header(meta), regions)), List.of(), List.of());
    }

    private static Description.Header header(Node meta) throws FormatException {
        List<Integer> size = hint(meta.get("size"));
        return new Description.Header(
                meta.get("textureFileName").text(),
                meta.line,
                size.size() == 2 ? new Size(size.get(0), size.get(1)) : new Size(0, 0),
                meta.get("premultiplyAlpha").isTrue()
                        || meta.get("premultipliedAlpha").isTrue(),
                Scale.ONE,
                meta.get("normalMap").text());
    }

    private static Frame frame(Node entry, int format) throws FormatException {
        if (format == 0) {
            return new Frame(
                    new Box(
                            entry.get("x").whole(),
                            entry.get("y").whole(),
                            entry.get("width").whole(),
                            entry.get("height").whole()),
                    false,
                    List.of(orZero(entry.get("offsetX")), orZero(entry.get("offsetY"))),
                    List.of(
                            orZero(entry.get("originalWidth")).abs(),
                            orZero(entry.get("originalHeight")).abs()));
        }
        if (format < 3) {
            return new Frame(
                    box(entry.get("frame")),
                    format == 2 && entry.get("rotated").isTrue(),
                    pair(entry.get("offset")),
                    pair(entry.get("sourceSize")));
        }
        Box place = box(entry.get("textureRect"));
        List<BigDecimal> size = pair(entry.get("spriteSize"));
        Box packed = entry.get("spriteSize").isPresent()
                ? new Box(place.x(), place.y(), Regions.rounded(size.get(0)), Regions.rounded(size.get(1)))
                : place;
        return new Frame(
                packed,
                entry.get("textureRotated").isTrue(),
                pair(entry.get("spriteOffset")),
                pair(entry.get("spriteSourceSize")));
    }

    private static SheetRegion region(Node entry, Frame frame) throws FormatException {
        Box packed = frame.packed();
        int width = frame.fullSize().get(0).signum() == 0
                ? packed.width()
                : Regions.rounded(frame.fullSize().get(0));
        int height = frame.fullSize().get(1).signum() == 0
                ? packed.height()
                : Regions.rounded(frame.fullSize().get(1));
        int left = Regions.rounded(HALF.multiply(BigDecimal.valueOf(width - packed.width()))
                .add(frame.offset().get(0)));
        int top = Regions.rounded(HALF.multiply(BigDecimal.valueOf(height - packed.height()))
                .subtract(frame.offset().get(1)));
        Box content = new Box(left, top, packed.width(), packed.height());
        // Packers round an offset of half a pixel. This field has the exact place, unless the offset was edited.
        List<Integer> exact = hint(entry.get("sourceColorRect"));
        if (exact.size() == 4 && Math.abs(exact.get(0) - left) <= 1 && Math.abs(exact.get(1) - top) <= 1) {
            content = new Box(exact.get(0), exact.get(1), packed.width(), packed.height());
        }
        Pivot pivot = null;
        if (entry.get("anchor").isPresent()) {
            List<BigDecimal> anchor = pair(entry.get("anchor"));
            pivot = Regions.pivot(
                    new Pivot(anchor.get(0), BigDecimal.ONE.subtract(anchor.get(1))), width, height, entry.line);
        }
        Shape shape = new Shape(width, height, content, Marks.of(pivot, null, null));
        SheetRegion region = Regions.of(
                Regions.name(entry.key), entry.line, packed, frame.rotated() ? Rotation.CW : Rotation.NONE, shape);
        return Regions.withMesh(
                region,
                Regions.wholeNumbers(entry.get("verticesUV").text(), "verticesUV", entry.line),
                Regions.wholeNumbers(entry.get("triangles").text(), "triangles", entry.line));
    }

    /** The numbers of a field that cocos2d does not need. Packers write such fields carelessly, so a bad one has none. */
    private static List<Integer> hint(Node field) {
        try {
            return Regions.wholeNumbers(field.text(), field.key, field.line);
        } catch (FormatException noNumbers) {
            return List.of();
        }
    }

    private static BigDecimal orZero(Node number) throws FormatException {
        return number.isPresent() ? number.decimal() : BigDecimal.ZERO;
    }

    /** As in cocos2d, an absent pair is 0,0. */
    private static List<BigDecimal> pair(Node field) throws FormatException {
        return field.isPresent() ? numbers(field, 2) : List.of(BigDecimal.ZERO, BigDecimal.ZERO);
    }

    private static Box box(Node field) throws FormatException {
        List<Integer> numbers = numbers(field, 4).stream().map(Regions::rounded).toList();
        return new Box(numbers.get(0), numbers.get(1), numbers.get(2), numbers.get(3));
    }

    private static List<BigDecimal> numbers(Node field, int count) throws FormatException {
        List<BigDecimal> numbers = Regions.numbers(field.text(), field.key, field.line);
        if (numbers.size() != count) {
            throw FormatException.atLine(
                    field.line, field.key + " is \"" + field.text() + "\"; expected " + count + " numbers");
        }
        return numbers;
    }
}
