package dev.spriteatlas.format.source.svg.draw;

import dev.spriteatlas.format.source.svg.style.Transforms;
import dev.spriteatlas.format.source.svg.style.ViewBoxes;
import dev.spriteatlas.graphics.image.Image;
import java.awt.Graphics2D;
import java.awt.Rectangle;
import java.awt.geom.AffineTransform;
import java.awt.geom.Rectangle2D;
import java.util.Map;

/** Paints with a pattern. The tile is made at the size that it will have, so that an enlarged pattern stays sharp. */
final class Tiling {
    /** Paints the pattern's content. */
    interface Content {
        void paint(Surface surface, AffineTransform transform);
    }

    private static final int LONGEST_SIDE = 4096;

    private Tiling() {}

    static void paint(Mark mark, Role.Tile pattern, Graphics2D graphics, Content content) {
        Map<String, String> attributes = pattern.attributes();
        Frame frame = mark.frame();
        Rectangle2D place = place(pattern, frame);
        AffineTransform ofPattern = transform(pattern);
        AffineTransform toPattern = Boxes.inverse(ofPattern);
        if (place.isEmpty() || toPattern == null) {
            return;
        }
        graphics.transform(ofPattern);
        Surface tile = new Surface(pixels(place, graphics.getTransform()));
        AffineTransform transform = AffineTransform.getScaleInstance(
                tile.area().width / place.getWidth(), tile.area().height / place.getHeight());
        transform.concatenate(ofContent(attributes, frame, place));
        content.paint(tile, transform);
        graphics.setPaint(
                EmbeddedImage.texture(EmbeddedImage.premultiplied(tile.image()), place, graphics.getTransform()));
        graphics.fill(toPattern.createTransformedShape(mark.outline()));
    }

    /** The memory that the tile and its premultiplied copy take. */
    static long bytes(Mark mark, Role.Tile pattern, AffineTransform toDevice) {
        AffineTransform transform = new AffineTransform(toDevice);
        transform.concatenate(transform(pattern));
        Rectangle tile = pixels(place(pattern, mark.frame()), transform);
        return 2 * Image.bytes(tile.width, tile.height);
    }

    private static Rectangle2D place(Role.Tile pattern, Frame frame) {
        return frame.region(pattern.attributes(), "patternUnits", "0", "0");
    }

    private static AffineTransform transform(Role.Tile pattern) {
        return Transforms.of(pattern.attributes().getOrDefault("patternTransform", "none"));
    }

    private static Rectangle pixels(Rectangle2D place, AffineTransform toDevice) {
        return new Rectangle(
                side(place.getWidth() * Boxes.scaleX(toDevice)), side(place.getHeight() * Boxes.scaleY(toDevice)));
    }

    private static int side(double pixels) {
        return (int) Math.max(1, Math.min(LONGEST_SIDE, Math.round(pixels)));
    }

    private static AffineTransform ofContent(Map<String, String> attributes, Frame frame, Rectangle2D place) {
        if (!attributes.containsKey("viewBox")) {
            AffineTransform units = frame.content(attributes, "patternContentUnits");
            return AffineTransform.getScaleInstance(units.getScaleX(), units.getScaleY());
        }
        return ViewBoxes.fit(attributes, place.getWidth(), place.getHeight());
    }
}
