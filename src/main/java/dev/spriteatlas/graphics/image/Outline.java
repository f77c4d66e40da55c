package dev.spriteatlas.graphics.image;

import dev.spriteatlas.graphics.geometry.Box;
import java.util.stream.IntStream;

/** Draws a line of one colour around the visible pixels of a picture. */
public final class Outline {
    private Outline() {}

    /** By how many pixels a line of this width enlarges a picture on each side. */
    public static int growth(double width) {
        return (int) Math.ceil(width);
    }

    /**
     * The line is a round brush, which at a width of 1 leaves out the diagonals, as pixel artists do. It lies under the picture, so soft
     * edges stay soft. A width between two whole ones gives a blend of their lines.
     */
    public static Image around(Image picture, double width, int colour) {
        int growth = growth(width);
        Image result =
                picture.crop(new Box(-growth, -growth, picture.width() + 2 * growth, picture.height() + 2 * growth));
        double lack = growth - width;
        int[] wide = cover(picture, growth, growth);
        int[] narrow = lack == 0 ? wide : cover(picture, growth - 1, growth);
        int[] pixels = result.pixels();
        for (int i = 0; i < pixels.length; i++) {
            int cover = (int) Math.round(wide[i] - lack * (wide[i] - narrow[i]));
            int alpha = (cover * Image.alpha(colour) + 127) / 255;
            if (alpha > 0) {
                pixels[i] = Compositing.over((colour & ~Image.OPAQUE) | (alpha << 24), pixels[i]);
            }
        }
        return result;
    }

    /** The alphas that the brush leaves, in rows that are larger than the picture by the margin on each side. */
    private static int[] cover(Image picture, int width, int margin) {
        int stride = picture.width() + 2 * margin;
        int[] reach = IntStream.rangeClosed(0, width)
                .map(rise -> (int) Math.sqrt(width * width + width - 1 - rise * rise))
                .toArray();
        int[] cover = new int[stride * (picture.height() + 2 * margin)];
        for (int y = 0; y < picture.height(); y++) {
            for (int x = 0; x < picture.width(); x++) {
                int alpha = Image.alpha(picture.get(x, y));
                // Inside the art, the neighbours' brushes cover all that this pixel's would.
                int radius = isEdge(picture, x, y) ? width : 0;
                for (int rise = -radius; alpha > 0 && rise <= radius; rise++) {
                    int middle = (y + margin + rise) * stride + x + margin;
                    int half = radius == 0 ? 0 : reach[Math.abs(rise)];
                    for (int at = middle - half; at <= middle + half; at++) {
                        cover[at] = Math.max(cover[at], alpha);
                    }
                }
            }
        }
        return cover;
    }

    private static boolean isEdge(Image picture, int x, int y) {
        int alpha = Image.alpha(picture.get(x, y));
        return x == 0
                || y == 0
                || x == picture.width() - 1
                || y == picture.height() - 1
                || Math.min(
                                Math.min(Image.alpha(picture.get(x - 1, y)), Image.alpha(picture.get(x + 1, y))),
                                Math.min(Image.alpha(picture.get(x, y - 1)), Image.alpha(picture.get(x, y + 1))))
                        < alpha;
    }
}
