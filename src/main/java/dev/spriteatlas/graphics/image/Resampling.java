package dev.spriteatlas.graphics.image;

/** Scales images in whole numbers, so that every machine gets the same pixels. */
public final class Resampling {
    private Resampling() {}

    public static Image scale(Image source, AxisFilter across, AxisFilter down) {
        Image result = new Image(across.first.length, down.first.length);
        for (int y = 0; y < result.height(); y++) {
            for (int x = 0; x < result.width(); x++) {
                result.set(x, y, mix(source, across.first[x], across.weights[x], down.first[y], down.weights[y]));
            }
        }
        return result;
    }

    /** Colour is weighed by alpha, so that what lies under transparent pixels leaves no fringe. */
    private static int mix(Image source, int left, int[] across, int top, int[] down) {
        if (across.length == 1 && down.length == 1) {
            return source.get(left, top);
        }
        long red = 0;
        long green = 0;
        long blue = 0;
        long alpha = 0;
        long weights = 0;
        for (int row = 0; row < down.length; row++) {
            for (int column = 0; column < across.length; column++) {
                int pixel = source.get(left + column, top + row);
                long weight = (long) across[column] * down[row];
                long visible = weight * Image.alpha(pixel);
                red += visible * Image.red(pixel);
                green += visible * Image.green(pixel);
                blue += visible * Image.blue(pixel);
                alpha += visible;
                weights += weight;
            }
        }
        if (2 * alpha < weights) {
            return 0;
        }
        return Image.rgba(rounded(red, alpha), rounded(green, alpha), rounded(blue, alpha), rounded(alpha, weights));
    }

    private static int rounded(long sum, long weights) {
        return (int) ((sum + weights / 2) / weights);
    }
}
