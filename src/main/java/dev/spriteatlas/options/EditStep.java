package dev.spriteatlas.options;

import dev.spriteatlas.graphics.geometry.Box;
import dev.spriteatlas.support.diagnostics.FormatException;
import java.util.HexFormat;
import java.util.regex.Matcher;
import java.util.regex.Pattern;

/** One step of {@code edit}. */
public sealed interface EditStep {
    /** Clockwise. */
    record Turn(int quarters) implements EditStep {}

    /** {@code across} mirrors left and right. */
    record Flip(boolean across) implements EditStep {}

    record Crop(Box box) implements EditStep {}

    record Recolor(Colour from, Colour to) implements EditStep {}

    record Outline(int width, Colour colour) implements EditStep {}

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
