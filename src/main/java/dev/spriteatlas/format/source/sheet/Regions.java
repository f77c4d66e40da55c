package dev.spriteatlas.format.source.sheet;

import dev.spriteatlas.format.source.artwork.SheetRegion;
import dev.spriteatlas.graphics.atlas.Shape;
import dev.spriteatlas.graphics.geometry.Box;
import dev.spriteatlas.graphics.geometry.Pivot;
import dev.spriteatlas.graphics.geometry.Rotation;
import dev.spriteatlas.support.diagnostics.FormatException;
import dev.spriteatlas.support.diagnostics.Limits;
import dev.spriteatlas.support.diagnostics.Words;
import dev.spriteatlas.support.names.Names;
import java.math.BigDecimal;
import java.math.RoundingMode;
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
        try {
            Limits.checkImage("\"" + name + "\"", sized.fullWidth(), sized.fullHeight());
        } catch (FormatException e) {
            throw FormatException.atLine(line, e.reason());
        }
        if (!content.isEmpty() && !content.liesWithin(sized.fullWidth(), sized.fullHeight())) {
            throw FormatException.atLine(
                    line,
                    "\"" + name + "\" has " + Words.size(content.width(), content.height()) + " pixels at "
                            + content.x() + "," + content.y() + ", which do not fit its untrimmed size of "
                            + Words.size(shape.fullWidth(), shape.fullHeight()));
        }
        return new SheetRegion(name, line, packed.x(), packed.y(), rotation, sized);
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
        return decimal(text, field, line).setScale(0, RoundingMode.HALF_UP).intValueExact();
    }
}
