package dev.spriteatlas.format.source.svg.draw;

import java.awt.Color;
import java.awt.Rectangle;
import java.util.Arrays;
import java.util.function.Consumer;
import java.util.function.UnaryOperator;

/**
 * The input or result of a filter's step.
 *
 * @param samples red, green, blue and alpha of each pixel, premultiplied and from 0 to 1
 * @param linear whether the colours are linear light, and not sRGB values
 */
@SuppressWarnings("ArrayRecordComponent")
record Plane(Rectangle area, float[] samples, boolean linear) {
    static final int CHANNELS = 4;
    static final int ALPHA = 3;

    /** Changes the first pixel, given the second. */
    interface Mixer {
        void mix(float[] pixel, float[] other);
    }

    static Plane clear(Rectangle area, boolean linear) {
        return new Plane(area, new float[area.width * area.height * CHANNELS], linear);
    }

    static Plane of(Surface surface) {
        Plane plane = clear(surface.area(), false);
        int[] pixels = surface.pixels();
        for (int i = 0; i < pixels.length; i++) {
            Pixels.premultiply(pixels[i], plane.samples, i * CHANNELS);
        }
        return plane;
    }

    static Plane filled(Rectangle area, Color colour, boolean linear) {
        Plane one = clear(new Rectangle(1, 1), false);
        Pixels.premultiply(colour.getRGB(), one.samples, 0);
        float[] pixel = one.in(linear).samples;
        Plane plane = clear(area, linear);
        for (int at = 0; at < plane.samples.length; at += CHANNELS) {
            System.arraycopy(pixel, 0, plane.samples, at, CHANNELS);
        }
        return plane;
    }

    Surface toSurface() {
        float[] srgb = in(false).samples;
        Surface surface = new Surface(area);
        Arrays.setAll(surface.pixels(), i -> Pixels.toArgb(srgb, i * CHANNELS));
        return surface;
    }

    Plane in(boolean linearLight) {
        if (linearLight == linear) {
            return this;
        }
        return new Plane(area, mapped(linearLight ? Pixels::toLinear : Pixels::toSrgb).samples, linearLight);
    }

    Plane copy() {
        return new Plane(area, samples.clone(), linear);
    }

    /** The function gets each pixel with colours that are not premultiplied. */
    Plane mapped(Consumer<float[]> function) {
        return mixed(this, (pixel, same) -> {
            for (int i = 0; i < ALPHA; i++) {
                pixel[i] = pixel[ALPHA] == 0 ? 0 : pixel[i] / pixel[ALPHA];
            }
            function.accept(pixel);
            for (int i = 0; i < ALPHA; i++) {
                pixel[i] *= Pixels.clamp(pixel[ALPHA], 1);
            }
        });
    }

    Plane mixed(Plane other, Mixer mixer) {
        Plane result = clear(area, linear);
        float[] pixel = new float[CHANNELS];
        float[] second = new float[CHANNELS];
        for (int at = 0; at < samples.length; at += CHANNELS) {
            System.arraycopy(samples, at, pixel, 0, CHANNELS);
            System.arraycopy(other.samples, at, second, 0, CHANNELS);
            mixer.mix(pixel, second);
            float alpha = Pixels.clamp(pixel[ALPHA], 1);
            for (int i = 0; i < CHANNELS; i++) {
                result.samples[at + i] = Pixels.clamp(pixel[i], alpha);
            }
        }
        return result;
    }

    /** Runs one function over each row, and then another over each column, a channel at a time. */
    Plane alongLines(UnaryOperator<float[]> across, UnaryOperator<float[]> down) {
        Plane result = copy();
        int row = area.width * CHANNELS;
        for (int y = 0; y < area.height; y++) {
            for (int channel = 0; channel < CHANNELS; channel++) {
                result.changeLine(y * row + channel, CHANNELS, area.width, across);
            }
        }
        for (int start = 0; start < row; start++) {
            result.changeLine(start, row, area.height, down);
        }
        return result;
    }

    private void changeLine(int start, int stride, int length, UnaryOperator<float[]> function) {
        float[] line = new float[length];
        for (int i = 0; i < length; i++) {
            line[i] = samples[start + i * stride];
        }
        float[] changed = function.apply(line);
        for (int i = 0; i < length; i++) {
            samples[start + i * stride] = changed[i];
        }
    }

    Plane keptInside(Rectangle kept) {
        if (kept.contains(area)) {
            return this;
        }
        Plane result = clear(area, linear);
        Rectangle common = kept.intersection(area);
        for (int y = 0; common.width > 0 && y < common.height; y++) {
            int at = ((common.y - area.y + y) * area.width + common.x - area.x) * CHANNELS;
            System.arraycopy(samples, at, result.samples, at, common.width * CHANNELS);
        }
        return result;
    }
}
