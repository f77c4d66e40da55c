package dev.spriteatlas.format.source.svg.draw;

import dev.spriteatlas.format.source.svg.style.ViewBoxes;
import dev.spriteatlas.graphics.geometry.Size;
import dev.spriteatlas.graphics.image.Image;
import java.awt.Graphics2D;
import java.awt.Paint;
import java.awt.Rectangle;
import java.awt.RenderingHints;
import java.awt.TexturePaint;
import java.awt.geom.AffineTransform;
import java.awt.geom.Point2D;
import java.awt.geom.Rectangle2D;
import java.awt.image.BufferedImage;
import java.awt.image.DataBufferInt;
import java.util.Arrays;

/** The pixels of an image element. */
public final class EmbeddedImage {
    private static final int RIM = 2;

    private final BufferedImage pixels;

    public EmbeddedImage(Image image) {
        pixels = new BufferedImage(image.width(), image.height(), BufferedImage.TYPE_INT_ARGB);
        int[] argb = ((DataBufferInt) pixels.getRaster().getDataBuffer()).getData();
        int[] source = image.pixels();
        Arrays.setAll(argb, i -> Integer.reverseBytes(Integer.rotateLeft(source[i], Byte.SIZE)));
    }

    public Size size() {
        return new Size(pixels.getWidth(), pixels.getHeight());
    }

    void paint(Ink.Picture picture, Rectangle2D place, Graphics2D graphics) {
        Rectangle whole = new Rectangle(pixels.getWidth(), pixels.getHeight());
        AffineTransform fit = ViewBoxes.fit(whole, place, picture.fit());
        AffineTransform toImage = Boxes.inverse(fit);
        if (toImage == null) {
            return;
        }
        graphics.transform(fit);
        BufferedImage source = pixels;
        if (picture.smooth()) {
            source = reduced(
                    pixels.getWidth() * Boxes.scaleX(graphics.getTransform()),
                    pixels.getHeight() * Boxes.scaleY(graphics.getTransform()));
        } else {
            graphics.setRenderingHint(
                    RenderingHints.KEY_INTERPOLATION, RenderingHints.VALUE_INTERPOLATION_NEAREST_NEIGHBOR);
        }
        Rectangle2D shown = toImage.createTransformedShape(place).getBounds2D().createIntersection(whole);
        if (Boxes.isTurned(graphics.getTransform())) {
            // Java2D smooths the edges of a filled shape, but not those of an image.
            graphics.setPaint(rimmedTexture(source, whole, graphics.getTransform()));
            graphics.fill(shown);
        } else {
            graphics.clip(shown);
            graphics.drawImage(source, 0, 0, whole.width, whole.height, null);
        }
    }

    /** Repeats a premultiplied image, with the centres of its pixels where a browser has them. */
    static Paint texture(BufferedImage image, Rectangle2D place, AffineTransform toDevice) {
        Point2D halfPixel = Boxes.halfPixel(toDevice);
        return new TexturePaint(
                image,
                new Rectangle2D.Double(
                        place.getX() + place.getWidth() / image.getWidth() / 2 - halfPixel.getX(),
                        place.getY() + place.getHeight() / image.getHeight() / 2 - halfPixel.getY(),
                        place.getWidth(),
                        place.getHeight()));
    }

    /** The rim repeats the outermost pixels, so that an edge takes no colour from the opposite one. */
    private static Paint rimmedTexture(BufferedImage image, Rectangle place, AffineTransform toDevice) {
        int width = image.getWidth();
        int height = image.getHeight();
        BufferedImage rimmed = new BufferedImage(width + 2 * RIM, height + 2 * RIM, BufferedImage.TYPE_INT_ARGB_PRE);
        for (int y = -RIM; y < height + RIM; y++) {
            for (int x = -RIM; x < width + RIM; x++) {
                rimmed.setRGB(
                        x + RIM,
                        y + RIM,
                        image.getRGB(Math.max(0, Math.min(width - 1, x)), Math.max(0, Math.min(height - 1, y))));
            }
        }
        double across = RIM * place.getWidth() / width;
        double down = RIM * place.getHeight() / height;
        return texture(
                rimmed,
                new Rectangle2D.Double(-across, -down, place.width + 2 * across, place.height + 2 * down),
                toDevice);
    }

    /** By halves, since Java2D looks at only four pixels and would skip the others. */
    private BufferedImage reduced(double width, double height) {
        BufferedImage image = pixels;
        while (true) {
            int nextWidth = halved(image.getWidth(), width);
            int nextHeight = halved(image.getHeight(), height);
            if (nextWidth == image.getWidth() && nextHeight == image.getHeight()) {
                return image;
            }
            image = resized(image, nextWidth, nextHeight);
        }
    }

    private static int halved(int side, double wanted) {
        return side >= 2 * wanted ? (side + 1) / 2 : side;
    }

    /** For interpolation, in which the colour of a clear pixel must not count. */
    static BufferedImage premultiplied(BufferedImage image) {
        return resized(image, image.getWidth(), image.getHeight());
    }

    private static BufferedImage resized(BufferedImage image, int width, int height) {
        BufferedImage result = new BufferedImage(width, height, BufferedImage.TYPE_INT_ARGB_PRE);
        Graphics2D graphics = result.createGraphics();
        graphics.setRenderingHint(RenderingHints.KEY_INTERPOLATION, RenderingHints.VALUE_INTERPOLATION_BILINEAR);
        graphics.drawImage(image, 0, 0, width, height, null);
        graphics.dispose();
        return result;
    }
}
