package dev.spriteatlas.format.source.aseprite;

import dev.spriteatlas.graphics.image.Image;
import java.util.function.DoubleUnaryOperator;

/** A colour in 0..1 for the four non-separable blend modes. The result is truncated, so the order of operations matters. */
record Rgb(double red, double green, double blue) {

    static Rgb of(int pixel) {
        return new Rgb(Image.red(pixel) / 255.0, Image.green(pixel) / 255.0, Image.blue(pixel) / 255.0);
    }

    int toPixel() {
        return Image.rgba((int) (red * 255.0), (int) (green * 255.0), (int) (blue * 255.0), 0);
    }

    Rgb withSaturationOf(Rgb other) {
        double saturation = other.largest() - other.smallest();
        double low = smallest();
        double range = largest() - low;
        return map(channel -> range > 0 ? ((channel - low) * saturation) / range : 0);
    }

    Rgb withLuminosityOf(Rgb other) {
        double shift = other.luminosity() - luminosity();
        Rgb result = map(channel -> channel + shift);
        double grey = result.luminosity();
        double low = result.smallest();
        double high = result.largest();
        if (low < 0) {
            result = result.map(channel -> grey + ((channel - grey) * grey) / (grey - low));
        }
        if (high > 1) {
            result = result.map(channel -> grey + ((channel - grey) * (1 - grey)) / (high - grey));
        }
        return result;
    }

    private Rgb map(DoubleUnaryOperator change) {
        return new Rgb(change.applyAsDouble(red), change.applyAsDouble(green), change.applyAsDouble(blue));
    }

    private double luminosity() {
        return 0.3 * red + 0.59 * green + 0.11 * blue;
    }

    private double smallest() {
        return Math.min(red, Math.min(green, blue));
    }

    private double largest() {
        return Math.max(red, Math.max(green, blue));
    }
}
