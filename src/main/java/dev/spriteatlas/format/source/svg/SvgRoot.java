package dev.spriteatlas.format.source.svg;

import com.github.weisj.jsvg.SVGDocument;
import com.github.weisj.jsvg.view.FloatSize;
import com.github.weisj.jsvg.view.ViewBox;
import dev.spriteatlas.graphics.geometry.Size;
import dev.spriteatlas.support.diagnostics.FormatException;
import dev.spriteatlas.support.diagnostics.Limits;
import java.util.Objects;
import javax.xml.stream.XMLStreamReader;

/** The attributes of the root element that JSVG reads otherwise than a browser. Absent ones are empty. */
record SvgRoot(String width, String height, String shapeRendering) {
    /** A browser's em is 16 pixels, and JSVG's 10. */
    private static final double EM_CORRECTION = 1.6;

    static SvgRoot at(XMLStreamReader element) {
        return new SvgRoot(
                attribute(element, "width"), attribute(element, "height"), attribute(element, "shape-rendering"));
    }

    private static String attribute(XMLStreamReader element, String name) {
        return Objects.requireNonNullElse(element.getAttributeValue(null, name), "")
                .strip();
    }

    boolean hasCrispEdges() {
        return shapeRendering.equals("crispEdges");
    }

    /** Where only one side is declared, the other follows from the view box's shape. */
    Size size(SVGDocument document) throws FormatException {
        ViewBox box = document.viewBox();
        // A size in percent is of the view box, as if the file stood alone.
        FloatSize declared = document.sizeForViewport(box);
        double across = declared.width * (width.endsWith("em") ? EM_CORRECTION : 1);
        double down = declared.height * (height.endsWith("em") ? EM_CORRECTION : 1);
        if (width.isEmpty() && !height.isEmpty() && box.height > 0) {
            across = down * box.width / box.height;
        } else if (height.isEmpty() && !width.isEmpty() && box.width > 0) {
            down = across * box.height / box.width;
        }
        long columns = Math.max(1, Math.round(across));
        long rows = Math.max(1, Math.round(down));
        Limits.checkImage("the image", columns, rows);
        return new Size((int) columns, (int) rows);
    }
}
