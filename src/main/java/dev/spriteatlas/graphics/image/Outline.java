package dev.spriteatlas.graphics.image;

import dev.spriteatlas.graphics.geometry.Box;
import java.util.stream.IntStream;

/** Draws a line of one colour around the visible pixels of a picture. */
public final class Outline {
    private Outline() {}

    /**
     * The result is larger by the width on each side. The line is a round brush, which at a width of 1 leaves out the diagonals,
     * as pixel artists do. It lies under the picture, so soft edges stay soft.
     */
    public static Image around(Image picture, int width, int colour) {
        Image result = new Image(picture.width() + 2 * width, picture.height() + 2 * width);
        int[] reach = IntStream.rangeClosed(0, width)
                .map(rise -> (int) Math.sqrt(width * width + width - 1 - rise * rise))
                .toArray();
        int[] cover = result.pixels();
        for (int y = 0; y < picture.height(); y++) {
            for (int x = 0; x < picture.width(); x++) {
                int alpha = Image.alpha(picture.get(x, y));
                // Inside the art, the neighbours' brushes cover all that this pixel's would.
                int radius = isEdge(picture, x, y) ? width : 0;
                for (int rise = -radius; alpha > 0 && rise <= radius; rise++) {
                    int middle = (y + width + rise) * result.width() + x + width;
                    int half = radius == 0 ? 0 : reach[Math.abs(rise)];
                    for (int at = middle - half; at <= middle + half; at++) {
                        cover[at] = Math.max(cover[at], alpha);
                    }
                }
            }
        }
        Image centred = picture.crop(new Box(-width, -width, result.width(), result.height()));
        for (int i = 0; i < cover.length; i++) {
            int alpha = (cover[i] * Image.alpha(colour) + 127) / 255;
            cover[i] = alpha == 0
                    ? centred.pixels()[i]
                    : Compositing.over((colour & ~Image.OPAQUE) | (alpha << 24), centred.pixels()[i]);
        }
        return result;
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
