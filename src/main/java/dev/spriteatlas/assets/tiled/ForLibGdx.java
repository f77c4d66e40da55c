package dev.spriteatlas.assets.tiled;

import dev.spriteatlas.format.tiled.Element;
import dev.spriteatlas.options.Values;
import dev.spriteatlas.support.diagnostics.FormatException;

/** Suits a map to libGDX's {@code TmxMapLoader} and {@code TmjMapLoader}. */
final class ForLibGdx {
    private ForLibGdx() {}

    static void fit(Fitting fitting) throws FormatException {
        fitting.giveFixedSize();
        fitPart(fitting.map);
    }

    /** Also for the file of a tileset, which libGDX reads itself. */
    static void fitPart(Element root) {
        root.all("tileset").forEach(Fitting::dropTilesWithoutPicture);
        FlatProperties.flatten(root);
        replaceUnreadable(root);
        // libGDX looks for this key with a capital.
        root.all("text").forEach(text -> text.set("pixelSize", text.text("pixelsize")));
    }

    private static void replaceUnreadable(Element parent) {
        parent.children().replaceAll(ForLibGdx::readable);
        parent.children().forEach(ForLibGdx::replaceUnreadable);
    }

    /** libGDX fails on an image layer with no image, and on a shape with too few points. */
    private static Element readable(Element element) {
        if (element.name().equals("imagelayer") && Tileset.imageOf(element).isEmpty()) {
            Element empty = element.copyAs("objectgroup").set("type", "").set("image", "");
            empty.children().removeAll(empty.children("image"));
            return empty;
        }
        if (!element.name().matches("polygon|polyline")) {
            return element;
        }
        int points = Values.list(element.text("points").replace(' ', ',')).size() / 2;
        return points < 2 ? new Element("point", element.line()) : points == 2 ? element.copyAs("polyline") : element;
    }
}
