package dev.spriteatlas.format.source.sheet;

import dev.spriteatlas.format.source.artwork.Mesh;
import dev.spriteatlas.format.source.artwork.SheetRegion;
import dev.spriteatlas.graphics.atlas.Shape;
import dev.spriteatlas.graphics.geometry.Box;
import dev.spriteatlas.graphics.geometry.Pivot;
import dev.spriteatlas.graphics.geometry.Rotation;
import dev.spriteatlas.graphics.geometry.Scale;
import dev.spriteatlas.graphics.image.Orientation;
import dev.spriteatlas.support.diagnostics.FormatException;
import dev.spriteatlas.support.diagnostics.Limits;
import dev.spriteatlas.support.diagnostics.Words;
import dev.spriteatlas.support.names.Names;
import java.math.BigDecimal;
import java.math.RoundingMode;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import java.util.Set;
import java.util.regex.Pattern;

/** What all descriptions share in making regions. */
final class Regions {
    private static final Set<String> IMAGE_EXTENSIONS =
            Set.of("png", "jpg", "jpeg", "gif", "bmp", "webp", "tga", "tif", "tiff", "psd", "svg", "ase", "aseprite");

    private static final Pattern LEADING_DOTS = Pattern.compile("^(?:\\.{0,2}/)++");

    private Regions() {}

    /** Counts regions by a piece of text that each has, so that too many are refused before the slow work of parsing them. */
    static void checkCount(String description, Pattern inEachRegion) throws FormatException {
        Limits.checkSprites(inEachRegion.matcher(description).results().count(), 0);
    }

    /** With slashes, in NFC, and without an image's extension. */
    static String name(String written) {
        String name = Names.normalize(written).replace('\\', '/');
        name = LEADING_DOTS.matcher(name).replaceFirst("");
        return IMAGE_EXTENSIONS.contains(Names.extension(name)) ? Names.withoutExtension(name) : name;
    }

    /** Packers write a blank frame as no pixels, of no size, and that becomes one transparent pixel. */
    static SheetRegion of(String name, int line, Box packed, Rotation rotation, Shape shape) throws FormatException {
        Box content = shape.content();
        if (name.isEmpty()) {
            throw FormatException.atLine(line, "a region has no name");
        }
        if (content.width() < 0 || content.height() < 0) {
            throw FormatException.atLine(
                    line,
                    "\"" + name + "\" is " + Words.size(content.width(), content.height())
                            + "; expected no negative size");
        }
        Shape sized =
                new Shape(Math.max(1, shape.fullWidth()), Math.max(1, shape.fullHeight()), content, shape.marks());
        SheetRegion region =
                new SheetRegion(name, line, packed.x(), packed.y(), rotation, Orientation.UPRIGHT, Mesh.NONE, sized);
        try {
            Shape grown = region.grown().shape();
            Limits.checkImage("\"" + name + "\"", grown.fullWidth(), grown.fullHeight());
        } catch (FormatException e) {
            throw FormatException.atLine(line, e.reason());
        }
        return region;
    }

    static SheetRegion withMesh(SheetRegion region, List<Integer> vertices, List<Integer> triangles)
            throws FormatException {
        try {
            return region.withMesh(Mesh.of(vertices, triangles));
        } catch (FormatException e) {
            throw FormatException.atLine(region.line(), "in \"" + region.name() + "\", ", e.reason());
        }
    }

    /** The numbers in a text such as {@code 1 2 3} or <code>{{0,0},{8,6}}</code>. */
    static List<BigDecimal> numbers(String text, String field, int line) throws FormatException {
        List<BigDecimal> numbers = new ArrayList<>();
        for (String number : text.split("[\\s,{}]+", -1)) {
            if (!number.isEmpty()) {
                numbers.add(decimal(number, field, line));
            }
        }
        return numbers;
    }

    static List<Integer> wholeNumbers(String text, String field, int line) throws FormatException {
        return numbers(text, field, line).stream().map(Regions::rounded).toList();
    }

    /** The scale of a page's art, which is 1 for no text. */
    static Scale scale(String text, int line, List<String> warnings) {
        try {
            BigDecimal number = text.isBlank() ? BigDecimal.ONE : decimal(text, "scale", line);
            Optional<Scale> scale =
                    Scale.parse(number.setScale(4, RoundingMode.HALF_EVEN).toPlainString());
            if (scale.isPresent()) {
                return scale.get();
            }
        } catch (FormatException noNumber) {
            // It gets the same warning as a number out of range.
        }
        warnings.add("its scale \"" + text.strip() + "\" is taken as 1; expected a number above 0 and below 100");
        return Scale.ONE;
    }

    static int rounded(BigDecimal number) {
        return number.setScale(0, RoundingMode.HALF_UP).intValueExact();
    }

    /** Small enough that no sum or product of them overflows. */
    static BigDecimal decimal(String text, String field, int line) throws FormatException {
        try {
            double value = Double.parseDouble(text.strip());
            if (Double.isNaN(value)) {
                throw new NumberFormatException();
            }
            if (Math.abs(value) <= Integer.MAX_VALUE / 4.0) {
                return BigDecimal.valueOf(Math.round(value * 1e9), 9);
            }
        } catch (NumberFormatException e) {
            throw FormatException.atLine(line, field + " is \"" + text.strip() + "\"; expected a number");
        }
        throw FormatException.atLine(line, field + " is \"" + text.strip() + "\", which is too large");
    }

    /** Takes fractions of the untrimmed size, and gives pixels. */
    static Pivot pivot(Pivot fractions, int width, int height, int line) throws FormatException {
        if (fractions.x().abs().max(fractions.y().abs()).intValue() > Limits.SIDE) {
            throw FormatException.atLine(
                    line, "the pivot is " + fractions + "; expected fractions of the size, such as 0.5");
        }
        return fractions.times(width, height);
    }

    /** Flash writes fractions of pixels. */
    static int whole(String text, String field, int line) throws FormatException {
        return rounded(decimal(text, field, line));
    }
}
