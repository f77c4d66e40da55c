package dev.spriteatlas.format.page.bc7;

import dev.spriteatlas.graphics.image.Image;

/** Fits a {@link Line} to pixels of a block. Alpha 0 and alpha 255 stay exact: an end gets that alpha, and such pixels get that end. */
final class LineFitter {
    /** At {@code (1 << indexBits) + index}, how far the index lies from the first end to the second. */
    private static final float[] SHARES = new float[32];
    /** Draws the ends together a little, which settles them where all pixels have one index. */
    private static final float PULL = 1e-4f;

    static {
        for (int bits = 2; bits <= 4; bits++) {
            for (int index = 0; index < 1 << bits; index++) {
                SHARES[(1 << bits) + index] = Mode.share(index, bits) / 64f;
            }
        }
    }

    private final Texels texels;
    /** Red, green, blue and alpha of the first end and then of the second, before rounding. */
    private final float[] ends = new float[8];

    LineFitter(Texels texels) {
        this.texels = texels;
    }

    /** Takes the axis of that set. */
    Line fit(Mode mode, int set, Axis axis) {
        int last = (1 << mode.indexBits) - 1;
        float scale = last / (axis.highest - axis.lowest + 1e-3f);
        int atFirst = pinned(mode, set, texels.clear);
        int atSecond = pinned(mode, set, texels.opaque);
        long indices = 0;
        for (int rest = set & ~atFirst; rest != 0; rest &= rest - 1) {
            int i = Integer.numberOfTrailingZeros(rest);
            int index = (int) ((axis.place[i] - axis.lowest) * scale + 0.5f);
            indices |= (long) (index | (last & -(atSecond >> i & 1))) << (4 * i);
        }
        return fit(mode, set, indices);
    }

    /** A line of one channel alone, from its lowest value to its highest. The ends are single bytes. */
    Line fitApart(Mode mode, int channel) {
        float[] values = texels.channels[channel];
        float lowest = 255;
        float highest = 0;
        for (float value : values) {
            lowest = Math.min(lowest, value);
            highest = Math.max(highest, value);
        }
        int bits = mode.colourBits + 1;
        float toCode = ((1 << bits) - 1) / 255f;
        int first = Mode.widen((int) (lowest * toCode + 0.5f), bits);
        int second = Mode.widen((int) (highest * toCode + 0.5f), bits);
        int last = (1 << mode.apartIndexBits()) - 1;
        float scale = last / (second - first + 1e-3f);
        long indices = 0;
        float error = 0;
        for (int i = 0; i < Texels.COUNT; i++) {
            float value = values[i] - first;
            int index = Math.max(0, Math.min(last, (int) (value * scale + 0.5f)));
            float miss = value - SHARES[last + 1 + index] * (second - first);
            error += (channel == Texels.ALPHA ? 1 : texels.weight[i]) * miss * miss;
            indices |= (long) index << (4 * i);
        }
        return new Line(first, second, indices, error);
    }

    /** Those of some pixels with equal alpha that must take an end. None must if the whole line has their alpha. */
    private static int pinned(Mode mode, int set, int pixels) {
        return !mode.hasAlpha || (set & ~pixels) == 0 ? 0 : set & pixels;
    }

    private Line fit(Mode mode, int set, long indices) {
        solveColour(set, indices, 1 << mode.indexBits);
        int firstLowBit = -1;
        int secondLowBit = -1;
        if (mode.hasAlpha) {
            // An exact alpha of 0 needs the low bit 0, and 255 needs 1.
            firstLowBit = (set & texels.clear) != 0 ? 0 : (set & ~texels.opaque) == 0 ? 1 : -1;
            secondLowBit = (set & texels.opaque) != 0 ? 1 : (set & ~texels.clear) == 0 ? 0 : -1;
            if (firstLowBit < 0 || secondLowBit < 0) {
                solveAlpha(set, indices, 1 << mode.indexBits);
            }
            ends[3] = firstLowBit < 0 ? ends[3] : 255 * firstLowBit;
            ends[7] = secondLowBit < 0 ? ends[7] : 255 * secondLowBit;
        }
        if (mode.lowBits == Mode.LowBits.NONE) {
            return assign(mode, set, round(mode, 0, 0), round(mode, 4, 0));
        }
        float firstGain = firstLowBit < 0 ? gainOfLowBit(mode, 0) : firstLowBit;
        float secondGain = secondLowBit < 0 ? gainOfLowBit(mode, 4) : secondLowBit;
        if (mode.lowBits == Mode.LowBits.SHARED) {
            firstGain += secondGain;
            secondGain = firstGain;
        }
        return assign(mode, set, round(mode, 0, firstGain > 0 ? 1 : 0), round(mode, 4, secondGain > 0 ? 1 : 0));
    }

    /** Least squares. */
    private void solveColour(int set, long indices, int steps) {
        float weights = 0;
        float shares = 0;
        float squares = 0;
        float red = 0;
        float green = 0;
        float blue = 0;
        float redByShare = 0;
        float greenByShare = 0;
        float blueByShare = 0;
        for (int rest = set; rest != 0; rest &= rest - 1) {
            int i = Integer.numberOfTrailingZeros(rest);
            float share = SHARES[steps + ((int) (indices >>> (4 * i)) & 0xF)];
            float weight = texels.weight[i];
            float weighted = weight * share;
            weights += weight;
            shares += weighted;
            squares += weighted * share;
            red += weight * texels.red[i];
            green += weight * texels.green[i];
            blue += weight * texels.blue[i];
            redByShare += weighted * texels.red[i];
            greenByShare += weighted * texels.green[i];
            blueByShare += weighted * texels.blue[i];
        }
        float mean = shares / weights;
        float spread = squares - shares * mean + PULL * weights / Texels.COUNT;
        setEnds(0, red / weights, (redByShare - red * mean) / spread, mean);
        setEnds(1, green / weights, (greenByShare - green * mean) / spread, mean);
        setEnds(2, blue / weights, (blueByShare - blue * mean) / spread, mean);
    }

    private void solveAlpha(int set, long indices, int steps) {
        float shares = 0;
        float squares = 0;
        float alpha = 0;
        float alphaByShare = 0;
        for (int rest = set; rest != 0; rest &= rest - 1) {
            int i = Integer.numberOfTrailingZeros(rest);
            float share = SHARES[steps + ((int) (indices >>> (4 * i)) & 0xF)];
            shares += share;
            squares += share * share;
            alpha += texels.alpha[i];
            alphaByShare += share * texels.alpha[i];
        }
        int count = Integer.bitCount(set);
        float mean = shares / count;
        setEnds(3, alpha / count, (alphaByShare - alpha * mean) / (squares - shares * mean + PULL), mean);
    }

    private void setEnds(int channel, float mean, float slope, float meanShare) {
        ends[channel] = mean - slope * meanShare;
        ends[4 + channel] = ends[channel] + slope;
    }

    /** How much nearer an end is rounded with the low bit 1 than with 0. */
    private float gainOfLowBit(Mode mode, int end) {
        float gain = 0;
        for (int i = end; i < end + (mode.hasAlpha ? 4 : 3); i++) {
            float without = mode.nearest(ends[i], 0) - ends[i];
            float with = mode.nearest(ends[i], 1) - ends[i];
            gain += without * without - with * with;
        }
        return gain;
    }

    private int round(Mode mode, int end, int lowBit) {
        int pixel = 0;
        for (int channel = 0; channel < 4; channel++) {
            pixel |= mode.nearest(ends[end + channel], lowBit) << (8 * channel);
        }
        return mode.hasAlpha ? pixel : pixel | Image.OPAQUE;
    }

    /** Gives each pixel its nearest step. */
    private Line assign(Mode mode, int set, int first, int second) {
        float firstRed = Image.red(first);
        float firstGreen = Image.green(first);
        float firstBlue = Image.blue(first);
        float firstAlpha = Image.alpha(first);
        float red = Image.red(second) - firstRed;
        float green = Image.green(second) - firstGreen;
        float blue = Image.blue(second) - firstBlue;
        float alpha = Image.alpha(second) - firstAlpha;
        float colourLength = red * red + green * green + blue * blue + 1e-3f;
        float alphaLength = alpha * alpha;
        int last = (1 << mode.indexBits) - 1;
        int atFirst = pinned(mode, set, texels.clear);
        int atSecond = pinned(mode, set, texels.opaque);
        long indices = 0;
        float error = 0;
        for (int rest = set; rest != 0; rest &= rest - 1) {
            int i = Integer.numberOfTrailingZeros(rest);
            float weight = texels.weight[i];
            float r = texels.red[i] - firstRed;
            float g = texels.green[i] - firstGreen;
            float b = texels.blue[i] - firstBlue;
            float a = texels.alpha[i] - firstAlpha;
            float along =
                    (weight * (r * red + g * green + b * blue) + a * alpha) / (weight * colourLength + alphaLength);
            int index = Math.max(0, Math.min(last, (int) (along * last + 0.5f)));
            index = (index | (last & -(atSecond >> i & 1))) & ((atFirst >> i & 1) - 1);
            float share = SHARES[last + 1 + index];
            r -= share * red;
            g -= share * green;
            b -= share * blue;
            a -= share * alpha;
            error += weight * (r * r + g * g + b * b) + a * a;
            indices |= (long) index << (4 * i);
        }
        return new Line(first, second, indices, error);
    }
}
