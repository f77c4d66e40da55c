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

    /** Takes pixels as a {@link Surface} holds them. */
    static Plane of(Rectangle area, int[] pixels, boolean linear) {
        Plane plane = clear(area, linear);
        for (int i = 0; i < pixels.length; i++) {
            if (pixels[i] != 0) {
                Pixels.premultiply(pixels[i], linear, plane.samples, i * CHANNELS);
            }
        }
        return plane;
    }

    static Plane filled(Rectangle area, Color colour, boolean linear) {
        Plane clear = clear(area, linear);
        return clear.mixed(clear, (pixel, same) -> Pixels.premultiply(colour.getRGB(), linear, pixel, 0));
    }

    void writeTo(int[] pixels) {
        for (int at = 0, end; at < samples.length; at = end) {
            end = endOfRun(at);
            Arrays.fill(pixels, at / CHANNELS, end / CHANNELS, Pixels.toArgb(samples, at, linear));
        }
    }

    Plane in(boolean linearLight) {
        return linearLight == linear
                ? this
                : new Plane(area, mapped(pixel -> Pixels.convert(pixel, linearLight)).samples, linearLight);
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

    /** Drawings are mostly clear or flat, so a run of equal pixels is mixed only once. */
    Plane mixed(Plane other, Mixer mixer) {
        float[] result = new float[samples.length];
        float[] pixel = new float[CHANNELS];
        float[] second = new float[CHANNELS];
        for (int at = 0, end = 0, otherEnd = 0; at < samples.length; at = Math.min(end, otherEnd)) {
            end = at < end ? end : endOfRun(at);
            otherEnd = at < otherEnd ? otherEnd : other.endOfRun(at);
            System.arraycopy(samples, at, pixel, 0, CHANNELS);
            System.arraycopy(other.samples, at, second, 0, CHANNELS);
            mixer.mix(pixel, second);
            float alpha = Pixels.clamp(pixel[ALPHA], 1);
            for (int i = 0; i < CHANNELS; i++) {
                result[at + i] = Pixels.clamp(pixel[i], alpha);
            }
            for (int done = CHANNELS, all = Math.min(end, otherEnd) - at; alpha > 0 && done < all; done *= 2) {
                System.arraycopy(result, at, result, at + done, Math.min(done, all - done));
            }
        }
        return new Plane(area, result, linear);
    }

    /** The place of the next pixel that differs from the one at this place. */
    private int endOfRun(int at) {
        int equal = Arrays.mismatch(samples, at, samples.length, samples, at + CHANNELS, samples.length);
        return at + (equal / CHANNELS + 1) * CHANNELS;
    }

    /** Runs one function over each row, and then another over each column, a channel at a time. */
    Plane alongLines(UnaryOperator<float[]> across, UnaryOperator<float[]> down) {
        Plane result = new Plane(area, samples.clone(), linear);
        for (int channel = 0; channel < CHANNELS; channel++) {
            result.changeLines(channel, area.width * CHANNELS, CHANNELS, area.width, across);
            result.changeLines(channel, CHANNELS, area.width * CHANNELS, area.height, down);
        }
        return result;
    }

    /** A line that equals the one before it has the same result. */
    private void changeLines(int channel, int gap, int stride, int length, UnaryOperator<float[]> function) {
        float[] before = {};
        float[] changed = {};
        for (int start = channel, left = samples.length / CHANNELS / length; left > 0; start += gap, left--) {
            float[] line = new float[length];
            for (int i = 0; i < length; i++) {
                line[i] = samples[start + i * stride];
            }
            changed = Arrays.equals(line, before) ? changed : function.apply(line);
            before = line;
            for (int i = 0; i < length; i++) {
                samples[start + i * stride] = changed[i];
            }
        }
    }

    /** All is clear but for what lands inside {@code kept}. */
    Plane moved(int right, int down, Rectangle kept) {
        if (right == 0 && down == 0 && kept.contains(area)) {
            return this;
        }
        Plane result = clear(area, linear);
        Rectangle common = new Rectangle(area.x + right, area.y + down, area.width, area.height)
                .intersection(area)
                .intersection(kept);
        for (int y = 0; common.width > 0 && y < common.height; y++) {
            int at = ((common.y - area.y + y) * area.width + common.x - area.x) * CHANNELS;
            System.arraycopy(
                    samples, at - (down * area.width + right) * CHANNELS, result.samples, at, common.width * CHANNELS);
        }
        return result;
    }
}
