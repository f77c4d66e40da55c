package dev.spriteatlas.format.source.svg.draw;

import dev.spriteatlas.support.diagnostics.Limits;
import dev.spriteatlas.support.diagnostics.Words;
import java.awt.Graphics2D;
import java.awt.Rectangle;
import java.awt.RenderingHints;
import java.awt.Shape;
import java.awt.geom.AffineTransform;
import java.awt.image.BufferedImage;
import java.awt.image.DataBufferInt;

/** Pixels for an area of the picture, in ARGB that is not premultiplied. */
final class Surface {
    private final Rectangle area;
    private final BufferedImage image;

    Surface(Rectangle area) {
        if ((long) area.width * area.height > Limits.IMAGE_PIXELS) {
            throw new IllegalArgumentException("an effect needs " + Words.size(area.width, area.height) + " pixels");
        }
        this.area = area;
        this.image = new BufferedImage(area.width, area.height, BufferedImage.TYPE_INT_ARGB);
    }

    Rectangle area() {
        return area;
    }

    BufferedImage image() {
        return image;
    }

    int[] pixels() {
        return ((DataBufferInt) image.getRaster().getDataBuffer()).getData();
    }

    /** Paints through a transform that leads to the coordinates of the area. */
    Graphics2D graphics(AffineTransform transform) {
        Graphics2D graphics = image.createGraphics();
        graphics.setRenderingHint(RenderingHints.KEY_ANTIALIASING, RenderingHints.VALUE_ANTIALIAS_ON);
        graphics.setRenderingHint(RenderingHints.KEY_STROKE_CONTROL, RenderingHints.VALUE_STROKE_PURE);
        graphics.setRenderingHint(RenderingHints.KEY_INTERPOLATION, RenderingHints.VALUE_INTERPOLATION_BILINEAR);
        graphics.clipRect(0, 0, area.width, area.height);
        graphics.translate(-area.x, -area.y);
        graphics.transform(transform);
        return graphics;
    }

    /** Keeps of each pixel as much as the cover, which has the same area, lets through. */
    void keepUnder(Surface cover, boolean byLuminance) {
        int[] pixels = pixels();
        int[] covering = cover.pixels();
        for (int i = 0; i < pixels.length; i++) {
            double kept = (covering[i] >>> 24) / 255.0 * (byLuminance ? luminance(covering[i]) : 1);
            int alpha = (int) Math.round((pixels[i] >>> 24) * kept);
            pixels[i] = alpha == 0 ? 0 : alpha << 24 | (pixels[i] & 0xffffff);
        }
    }

    void keepInside(Shape shape, AffineTransform transform) {
        Surface cover = new Surface(area);
        Graphics2D graphics = cover.graphics(transform);
        graphics.fill(shape);
        graphics.dispose();
        keepUnder(cover, false);
    }

    private static double luminance(int rgb) {
        return (0.2125 * (rgb >> 16 & 0xff) + 0.7154 * (rgb >> 8 & 0xff) + 0.0721 * (rgb & 0xff)) / 255;
    }
}
