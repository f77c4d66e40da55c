package dev.spriteatlas.format.source.aseprite;

import static dev.spriteatlas.format.source.aseprite.Blending.multiply;

import dev.spriteatlas.graphics.image.Image;
import dev.spriteatlas.support.diagnostics.FormatException;
import java.util.List;

/** How a layer's colour combines with the colour below it, in the order of the file's codes. */
enum BlendMode {
    NORMAL,
    MULTIPLY,
    SCREEN,
    OVERLAY,
    DARKEN,
    LIGHTEN,
    COLOR_DODGE,
    COLOR_BURN,
    HARD_LIGHT,
    SOFT_LIGHT,
    DIFFERENCE,
    EXCLUSION,
    HUE,
    SATURATION,
    COLOR,
    LUMINOSITY,
    ADDITION,
    SUBTRACT,
    DIVIDE;

    static BlendMode of(int code) throws FormatException {
        List<BlendMode> modes = List.of(values());
        if (code >= modes.size()) {
            throw new FormatException("a layer has blend mode " + code + "; expected 0 to " + (modes.size() - 1));
        }
        return modes.get(code);
    }

    /** The combined colour, with alpha 0. */
    int colour(int backdrop, int source) {
        return switch (this) {
            case HUE ->
                Rgb.of(source)
                        .withSaturationOf(Rgb.of(backdrop))
                        .withLuminosityOf(Rgb.of(backdrop))
                        .toPixel();
            case SATURATION ->
                Rgb.of(backdrop)
                        .withSaturationOf(Rgb.of(source))
                        .withLuminosityOf(Rgb.of(backdrop))
                        .toPixel();
            case COLOR -> Rgb.of(source).withLuminosityOf(Rgb.of(backdrop)).toPixel();
            case LUMINOSITY -> Rgb.of(backdrop).withLuminosityOf(Rgb.of(source)).toPixel();
            default ->
                Image.rgba(
                        channel(Image.red(backdrop), Image.red(source)),
                        channel(Image.green(backdrop), Image.green(source)),
                        channel(Image.blue(backdrop), Image.blue(source)),
                        0);
        };
    }

    private int channel(int backdrop, int source) {
        return switch (this) {
            case MULTIPLY -> multiply(backdrop, source);
            case SCREEN -> screen(backdrop, source);
            case OVERLAY -> hardLight(source, backdrop);
            case DARKEN -> Math.min(backdrop, source);
            case LIGHTEN -> Math.max(backdrop, source);
            case COLOR_DODGE -> divide(backdrop, 255 - source);
            case COLOR_BURN -> 255 - divide(255 - backdrop, source);
            case HARD_LIGHT -> hardLight(backdrop, source);
            case SOFT_LIGHT -> softLight(backdrop / 255.0, source / 255.0);
            case DIFFERENCE -> Math.abs(backdrop - source);
            case EXCLUSION -> backdrop + source - 2 * multiply(backdrop, source);
            case ADDITION -> Math.min(255, backdrop + source);
            case SUBTRACT -> Math.max(0, backdrop - source);
            case DIVIDE -> divide(backdrop, source);
            default -> source;
        };
    }

    private static int screen(int a, int b) {
        return a + b - multiply(a, b);
    }

    private static int hardLight(int base, int light) {
        return light < 128 ? multiply(base, 2 * light) : screen(base, 2 * light - 255);
    }

    private static int divide(int dividend, int divisor) {
        if (dividend == 0) {
            return 0;
        }
        return dividend >= divisor ? 255 : (dividend * 255 + divisor / 2) / divisor;
    }

    private static int softLight(double base, double light) {
        double lifted = base <= 0.25 ? ((16 * base - 12) * base + 4) * base : Math.sqrt(base);
        double result =
                light <= 0.5 ? base - (1 - 2 * light) * base * (1 - base) : base + (2 * light - 1) * (lifted - base);
        return (int) (result * 255 + 0.5);
    }
}
