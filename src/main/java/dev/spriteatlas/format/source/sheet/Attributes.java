package dev.spriteatlas.format.source.sheet;

import dev.spriteatlas.graphics.geometry.Box;
import dev.spriteatlas.graphics.geometry.Pivot;
import dev.spriteatlas.support.diagnostics.FormatException;
import java.util.List;
import java.util.Locale;
import java.util.function.UnaryOperator;

/**
 * The attributes of an XML element, or the members of a JSON object that stands for one.
 *
 * @param values gives empty text for an attribute that is absent
 */
record Attributes(String element, int line, UnaryOperator<String> values) {
    String text(String attribute) {
        return values.apply(attribute);
    }

    boolean has(String attribute) {
        return !text(attribute).isBlank();
    }

    boolean isTrue(String attribute) {
        return List.of("true", "y").contains(text(attribute).strip().toLowerCase(Locale.ROOT));
    }

    int whole(String attribute) throws FormatException {
        if (!has(attribute)) {
            throw FormatException.atLine(line, "<" + element + "> has no " + attribute);
        }
        return Regions.whole(text(attribute), attribute, line);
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

    /** An absent coordinate is 0. */
    Pivot point(String x, String y) throws FormatException {
        return new Pivot(
                Regions.decimal(has(x) ? text(x) : "0", x, line), Regions.decimal(has(y) ? text(y) : "0", y, line));
    }
}
