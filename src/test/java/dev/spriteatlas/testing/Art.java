package dev.spriteatlas.testing;

import static org.assertj.core.api.Assertions.assertThat;

import dev.spriteatlas.graphics.image.Image;
import dev.spriteatlas.graphics.image.Transforms;
import dev.spriteatlas.support.diagnostics.Words;
import java.awt.image.BufferedImage;
import java.io.ByteArrayInputStream;
import java.io.ByteArrayOutputStream;
import java.io.IOException;
import java.io.UncheckedIOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Arrays;
import java.util.Random;
import java.util.stream.IntStream;
import javax.imageio.ImageIO;

/** Pictures for tests. They are written and read with ImageIO, so the plugin's codec is checked against another. */
public final class Art {
    public static final int RED = Image.rgba(255, 0, 0, 255);
    public static final int GREEN = Image.rgba(0, 255, 0, 255);
    public static final int BLUE = Image.rgba(0, 0, 255, 255);
    public static final int BLACK = Image.OPAQUE;

    private Art() {}

    public static Image solid(int width, int height, int pixel) {
        Image image = new Image(width, height);
        Arrays.fill(image.pixels(), pixel);
        return image;
    }

    /** Every pixel is visible and unlike its neighbours, so any shift or turn shows. */
    public static Image noise(int width, int height, long seed) {
        Image image = new Image(width, height);
        Random random = new Random(seed);
        Arrays.setAll(image.pixels(), i -> random.nextInt() | (1 << 24));
        return image;
    }

    public static Image opaqueNoise(int width, int height, long seed) {
        Image image = noise(width, height, seed);
        Arrays.setAll(image.pixels(), i -> image.pixels()[i] | Image.OPAQUE);
        return image;
    }

    public static Image of(int width, int... pixels) {
        Image image = new Image(width, pixels.length / width);
        System.arraycopy(pixels, 0, image.pixels(), 0, pixels.length);
        return image;
    }

    /** An image on a transparent canvas. */
    public static Image placed(Image content, int x, int y, int width, int height) {
        Image canvas = new Image(width, height);
        canvas.paste(content, x, y);
        return canvas;
    }

    /** Each side is a string with {@code #} for a mark. */
    public static Image ninePatch(String top, String left, String bottom, String right) {
        Image image = placed(opaqueNoise(top.length(), left.length(), 9), 1, 1, top.length() + 2, left.length() + 2);
        for (int x = 0; x < top.length(); x++) {
            image.set(x + 1, 0, top.charAt(x) == '#' ? BLACK : 0);
            image.set(x + 1, image.height() - 1, bottom.charAt(x) == '#' ? BLACK : 0);
        }
        for (int y = 0; y < left.length(); y++) {
            image.set(0, y + 1, left.charAt(y) == '#' ? BLACK : 0);
            image.set(image.width() - 1, y + 1, right.charAt(y) == '#' ? BLACK : 0);
        }
        return image;
    }

    public static byte[] png(Image image) {
        return encode(image, BufferedImage.TYPE_INT_ARGB, "png");
    }

    public static byte[] encode(Image image, int type, String format) {
        BufferedImage awt = new BufferedImage(image.width(), image.height(), type);
        int[] argb = Arrays.stream(image.pixels()).map(Art::swapRedAndBlue).toArray();
        awt.setRGB(0, 0, image.width(), image.height(), argb, 0, image.width());
        return encode(awt, format);
    }

    public static byte[] encode(BufferedImage image, String format) {
        ByteArrayOutputStream out = new ByteArrayOutputStream();
        try {
            ImageIO.setUseCache(false);
            assertThat(ImageIO.write(image, format, out)).isTrue();
        } catch (IOException e) {
            throw new UncheckedIOException(e);
        }
        return out.toByteArray();
    }

    /** From the raster where that has plain samples, since {@code getRGB} would apply a curve to grey ones. */
    public static Image read(byte[] file) {
        BufferedImage awt;
        try {
            ImageIO.setUseCache(false);
            awt = ImageIO.read(new ByteArrayInputStream(file));
        } catch (IOException e) {
            throw new UncheckedIOException(e);
        }
        Image image = new Image(awt.getWidth(), awt.getHeight());
        boolean indexed = awt.getColorModel() instanceof java.awt.image.IndexColorModel;
        int[] samples = new int[4];
        int bands = awt.getRaster().getNumBands();
        for (int y = 0; y < image.height(); y++) {
            for (int x = 0; x < image.width(); x++) {
                awt.getRaster().getPixel(x, y, samples);
                int alpha = bands % 2 == 0 ? samples[bands - 1] : 255;
                int colour = Image.rgba(samples[0], samples[bands < 3 ? 0 : 1], samples[bands < 3 ? 0 : 2], alpha);
                image.set(x, y, indexed ? swapRedAndBlue(awt.getRGB(x, y)) : colour);
            }
        }
        return image;
    }

    public static Image read(Path file) throws IOException {
        return read(Files.readAllBytes(file));
    }

    private static int swapRedAndBlue(int pixel) {
        return Image.rgba(Image.blue(pixel), Image.green(pixel), Image.red(pixel), Image.alpha(pixel));
    }

    /** All four channels. */
    public static void assertSame(Image actual, Image expected, String what) {
        compare(actual, expected, what, false);
    }

    /** Two pixels with alpha 0 count as equal. */
    public static void assertLooksSame(Image actual, Image expected, String what) {
        compare(actual, expected, what, true);
    }

    /** For lossy files. It compares what shows, so colour counts less where alpha is low. */
    public static void assertNear(Image actual, Image expected, int levels, String what) {
        assertThat(Words.size(actual.width(), actual.height()))
                .as("size of %s", what)
                .isEqualTo(Words.size(expected.width(), expected.height()));
        byte[] found = Transforms.premultiply(actual).toBytes();
        byte[] wanted = Transforms.premultiply(expected).toBytes();
        int worst = IntStream.range(0, found.length)
                .map(i -> Math.abs((found[i] & 0xFF) - (wanted[i] & 0xFF)))
                .max()
                .orElse(0);
        assertThat(worst).as("the largest difference in %s", what).isLessThanOrEqualTo(levels);
    }

    private static void compare(Image actual, Image expected, String what, boolean visibleOnly) {
        assertThat(Words.size(actual.width(), actual.height()))
                .as("size of %s", what)
                .isEqualTo(Words.size(expected.width(), expected.height()));
        for (int i = 0; i < actual.pixels().length; i++) {
            int found = actual.pixels()[i];
            int wanted = expected.pixels()[i];
            if (found != wanted && !(visibleOnly && Image.alpha(found | wanted) == 0)) {
                throw new AssertionError(String.format(
                        "%s at (%d,%d): RGBA is %08x, expected %08x",
                        what,
                        i % actual.width(),
                        i / actual.width(),
                        Integer.reverseBytes(found),
                        Integer.reverseBytes(wanted)));
            }
        }
    }
}
