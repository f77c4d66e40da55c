package dev.spriteatlas.options;

import dev.spriteatlas.graphics.geometry.Pivot;
import dev.spriteatlas.support.diagnostics.FormatException;
import java.math.BigDecimal;
import java.util.regex.Matcher;
import java.util.regex.Pattern;

/** What {@code pivot} says: a point in pixels, or in fractions of a sprite's size. */
public record GivenPivot(Pivot point, boolean inPixels) {
    private static final String NUMBER = "\\s*([-+]?(?:\\d{1,5}(?:\\.\\d*)?|\\.\\d+))\\s*(px)?\\s*";

    static GivenPivot parse(String text) throws FormatException {
        Matcher pair =
                Pattern.compile(NUMBER + "," + NUMBER, Pattern.CASE_INSENSITIVE).matcher(text);
        if (!pair.matches()) {
            throw Values.unexpected(
                    text, "two fractions of the size, such as 0.5,1; pixels, such as 44px,65px; or none");
        }
        if ((pair.group(2) == null) != (pair.group(4) == null)) {
            throw Values.unexpected(text, "px after both numbers or after neither");
        }
        return new GivenPivot(
                new Pivot(new BigDecimal(pair.group(1)), new BigDecimal(pair.group(3))), pair.group(2) != null);
    }
}
