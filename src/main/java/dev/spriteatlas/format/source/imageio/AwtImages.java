package dev.spriteatlas.format.source.imageio;

import dev.spriteatlas.graphics.image.Image;
import dev.spriteatlas.graphics.image.Transforms;
import java.awt.color.ColorSpace;
import java.awt.image.BufferedImage;
import java.awt.image.ColorModel;
import java.awt.image.ComponentColorModel;

/** Takes the pixels out of AWT's images. */
public final class AwtImages {
    private AwtImages() {}

    /** Grey and RGB samples are taken as they are, since {@code getRGB} would apply a curve or a profile to them. */
    public static Image toImage(BufferedImage source) {
        Image image = new Image(source.getWidth(), source.getHeight());
        ColorModel model = source.getColorModel();
        int space = model.getColorSpace().getType();
        boolean plainSamples = model instanceof ComponentColorModel
                && (space == ColorSpace.TYPE_GRAY || space == ColorSpace.TYPE_RGB)
                && model.getComponentSize(0) <= 16;
        if (plainSamples) {
            copySamples(source, image);
            return model.isAlphaPremultiplied() ? Transforms.unpremultiply(image) : image;
        }
        int[] pixels = source.getType() == BufferedImage.TYPE_INT_ARGB
                ? (int[]) source.getRaster().getDataElements(0, 0, image.width(), image.height(), image.pixels())
                : source.getRGB(0, 0, image.width(), image.height(), image.pixels(), 0, image.width());
        for (int i = 0; i < pixels.length; i++) {
            pixels[i] = (pixels[i] & 0xff00ff00) | ((pixels[i] >> 16) & 0xff) | ((pixels[i] & 0xff) << 16);
        }
        return image;
    }

    private static void copySamples(BufferedImage source, Image image) {
        ColorModel model = source.getColorModel();
        int bands = source.getRaster().getNumBands();
        int most = (1 << model.getComponentSize(0)) - 1;
        int step = model.getNumColorComponents() == 1 ? 0 : 1;
        int[] row = new int[bands * image.width()];
        for (int y = 0; y < image.height(); y++) {
            source.getRaster().getPixels(0, y, image.width(), 1, row);
            for (int i = 0; most != 255 && i < row.length; i++) {
                row[i] = (row[i] * 255 + most / 2) / most;
            }
            for (int x = 0; x < image.width(); x++) {
                int at = x * bands;
                image.set(
                        x,
                        y,
                        Image.rgba(
                                row[at],
                                row[at + step],
                                row[at + 2 * step],
                                model.hasAlpha() ? row[at + bands - 1] : 255));
            }
        }
    }
}
