package dev.spriteatlas.options;

import dev.spriteatlas.graphics.geometry.Box;
import dev.spriteatlas.graphics.image.Image;
import dev.spriteatlas.support.diagnostics.FormatException;
import java.util.HexFormat;
import java.util.function.IntUnaryOperator;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import java.util.stream.IntStream;

/** One step of {@code edit}. */
public sealed interface EditStep {

    /** Clockwise. */
    record Turn(int quarters) implements EditStep {}

    /** {@code across} mirrors left and right. */
    record Flip(boolean across) implements EditStep {}

    record Crop(Box box) implements EditStep {}

    record Recolor(Colour from, Colour to) implements EditStep {
        public boolean changes(Image image) {
            return IntStream.of(image.pixels()).anyMatch(this::matches);
        }

        public Image apply(Image image) {
            return apply(image, image);
        }

        /** Looks for the colour in a second image of the same size, which has the numbers that the file stores. */
        public Image apply(Image image, Image stored) {
            int replaced = to.hasAlpha() ? ~0 : ~Image.OPAQUE;
            Image result = image.copy();
            int[] pixels = result.pixels();
            for (int i = 0; i < pixels.length; i++) {
                pixels[i] = matches(stored.pixels()[i]) ? (pixels[i] & ~replaced) | (to.pixel() & replaced) : pixels[i];
            }
            return result;
        }

        /** The colour under a transparent pixel is an accident of the editor. */
        private boolean matches(int pixel) {
            return from.hasAlpha()
                    ? pixel == from.pixel()
                    : Image.alpha(pixel) != 0 && (pixel | Image.OPAQUE) == from.pixel();
        }
    }

    /** The width is in hundredths of a pixel. */
    record Outline(int hundredths, Colour colour) implements EditStep {
        /** The width after a change of scale. A line of whole pixels stays whole, and so stays sharp. */
        public double width(IntUnaryOperator toPixels) {
            return hundredths % 100 == 0
                    ? toPixels.applyAsInt(hundredths / 100)
                    : toPixels.applyAsInt(hundredths) / 100.0;
        }
    }

    /** Cuts the clear margins away for good. */
    record Trim() implements EditStep {}

    /** The silhouette, behind the sprite and so far to the right and down. */
    record Shadow(int right, int down, Colour colour) implements EditStep {}

    /** A larger clear rectangle. The sprite gets so many halves of the spare room on its left and above it: 0, 1 or 2. */
    record Canvas(int width, int height, int halvesLeft, int halvesAbove) implements EditStep {}

    /**
     * A colour as it was typed.
     *
     * @param pixel as {@link Image} holds it; opaque if no alpha was typed
     */
    record Colour(int pixel, boolean hasAlpha) {
        static Colour parse(String text) throws FormatException {
            Matcher hex = Pattern.compile("(?:#|0[xX])?(\\p{XDigit}{6})(\\p{XDigit}{2})?")
                    .matcher(text);
            if (!hex.matches()) {
                throw new FormatException(
                        "has \"" + text + "\" for a colour; expected six or eight hex digits, such as ff8000");
            }
            boolean hasAlpha = hex.group(2) != null;
            return new Colour(
                    Integer.reverseBytes(Integer.parseUnsignedInt(hex.group(1) + (hasAlpha ? hex.group(2) : "ff"), 16)),
                    hasAlpha);
        }

        @Override
        public String toString() {
            return HexFormat.of().toHexDigits(Integer.reverseBytes(pixel)).substring(0, hasAlpha ? 8 : 6);
        }
    }
}
