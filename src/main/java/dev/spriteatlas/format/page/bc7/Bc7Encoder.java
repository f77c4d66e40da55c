package dev.spriteatlas.format.page.bc7;

import dev.spriteatlas.graphics.image.Image;
import java.nio.ByteBuffer;
import java.nio.ByteOrder;

/** Compresses an image block by block. Each block gets one line of colours, and other modes are tried only if that line is not near enough. */
public final class Bc7Encoder {
    private static final int SIDE = 4;
    private static final int BLOCK_BYTES = 16;
    private static final Mode[] APART = {Mode.FINE_CHANNEL_APART, Mode.COARSE_CHANNEL_APART, Mode.PRECISE_APART};

    /** A block with no more error than this, less than one level in each channel of each pixel, needs no other mode. */
    private static final float NEAR_ENOUGH = 32;
    /** Each further partition, and a colour apart, is tried only while the error is this much higher again. */
    private static final float WORTH_A_TRY = 250;
    /** Precise ends with few steps win only where the error is small already. */
    private static final float WORTH_PRECISION = 300;

    private static final int MOST_PARTITIONS = 8;

    /** Colour under alpha 0 shows only where a filter mixes it with a neighbour. */
    private static final float HIDDEN_WEIGHT = 0.25f;
    /** Premultiplied colour under alpha 0 is added to the screen, as a glow around the sprite. */
    private static final float GLOW_WEIGHT = 8;

    private final int[] pixels = new int[Texels.COUNT];
    private final float[] weightByAlpha = new float[256];
    private final Texels texels = new Texels();
    private final Texels beside = new Texels();
    private final Texels rest = new Texels();
    private final LineFitter fitter = new LineFitter(texels);
    private final LineFitter restFitter = new LineFitter(rest);
    private final Axis axis = new Axis();
    private final Axis firstAxis = new Axis();
    private final Axis secondAxis = new Axis();
    private final Partitions partitions = new Partitions();
    private final BlockWriter writer;

    /**
     * A way to write the block.
     *
     * @param variant the partition, or the channel that is apart, which has the second line
     */
    private record Choice(Mode mode, int variant, Line first, Line second, float error) {}

    private Bc7Encoder(boolean premultiplied, ByteBuffer out) {
        writer = new BlockWriter(out);
        for (int alpha = 0; alpha < 256; alpha++) {
            float shown = HIDDEN_WEIGHT + (1 - HIDDEN_WEIGHT) * alpha * alpha / (255 * 255);
            weightByAlpha[alpha] = !premultiplied ? shown : alpha == 0 ? GLOW_WEIGHT : 1;
        }
    }

    /** The bytes that an image of this size takes. */
    public static int bytes(int width, int height) {
        return BLOCK_BYTES * ((width + SIDE - 1) / SIDE) * ((height + SIDE - 1) / SIDE);
    }

    /** The blocks in rows from the top. */
    public static byte[] encode(Image image, boolean premultiplied) {
        ByteBuffer out =
                ByteBuffer.allocate(bytes(image.width(), image.height())).order(ByteOrder.LITTLE_ENDIAN);
        Bc7Encoder encoder = new Bc7Encoder(premultiplied, out);
        for (int y = 0; y < image.height(); y += SIDE) {
            for (int x = 0; x < image.width(); x += SIDE) {
                encoder.encodeBlock(image, x, y);
            }
        }
        return out.array();
    }

    private void encodeBlock(Image image, int x, int y) {
        if (!read(image, x, y)) {
            writer.plain(pixels[0]);
            return;
        }
        weigh();
        axis.find(texels, Texels.ALL);
        Line line = fitter.fit(Mode.ONE_LINE, Texels.ALL, axis);
        Choice best = new Choice(Mode.ONE_LINE, 0, line, line, line.error());
        if (best.error() > NEAR_ENOUGH && texels.opaque != Texels.ALL) {
            best = tryApart(Texels.ALPHA, best);
        }
        if (best.error() > NEAR_ENOUGH) {
            axis.subtract(texels, beside);
            best = tryPartitions(best);
        }
        if (best.error() > WORTH_A_TRY) {
            best = tryApart(beside.largestColour(), best);
        }
        write(best);
    }

    /** Tells whether the pixels differ. A block that reaches past the image repeats the edge. */
    private boolean read(Image image, int x, int y) {
        int differences = 0;
        for (int i = 0; i < Texels.COUNT; i++) {
            pixels[i] =
                    image.get(Math.min(x + i % SIDE, image.width() - 1), Math.min(y + i / SIDE, image.height() - 1));
            differences |= pixels[i] ^ pixels[0];
        }
        return differences != 0;
    }

    private void weigh() {
        texels.clear = 0;
        texels.opaque = 0;
        for (int i = 0; i < Texels.COUNT; i++) {
            int alpha = Image.alpha(pixels[i]);
            texels.red[i] = Image.red(pixels[i]);
            texels.green[i] = Image.green(pixels[i]);
            texels.blue[i] = Image.blue(pixels[i]);
            texels.alpha[i] = alpha;
            texels.weight[i] = weightByAlpha[alpha];
            texels.clear |= (alpha == 0 ? 1 : 0) << i;
            texels.opaque |= (alpha == 255 ? 1 : 0) << i;
        }
    }

    private Choice tryApart(int channel, Choice before) {
        rest.copyWithout(texels, channel);
        firstAxis.find(rest, Texels.ALL);
        Choice best = before;
        for (Mode mode : APART) {
            Line alone = fitter.fitApart(mode, channel);
            if (alone.error() < best.error()) {
                Line others = restFitter.fit(mode, Texels.ALL, firstAxis);
                float error = others.error() + alone.error();
                best = error < best.error() ? new Choice(mode, channel, others, alone, error) : best;
            }
        }
        return best;
    }

    private Choice tryPartitions(Choice unparted) {
        boolean opaque = texels.opaque == Texels.ALL;
        Mode mode = opaque ? Mode.TWO_OPAQUE_LINES : Mode.TWO_LINES;
        partitions.judge(axis, beside, mode);
        Choice best = unparted;
        for (int tried = 0; tried < MOST_PARTITIONS && best.error() > tried * WORTH_A_TRY; tried++) {
            int partition = partitions.takeBest();
            int set = Partitions.secondSet(partition);
            firstAxis.find(texels, Texels.ALL & ~set);
            secondAxis.find(texels, set);
            best = tryTwoLines(mode, partition, best);
            if (opaque && best.error() < WORTH_PRECISION) {
                best = tryTwoLines(Mode.TWO_PRECISE_OPAQUE_LINES, partition, best);
            }
        }
        return best;
    }

    private Choice tryTwoLines(Mode mode, int partition, Choice best) {
        int set = Partitions.secondSet(partition);
        Line first = fitter.fit(mode, Texels.ALL & ~set, firstAxis);
        if (first.error() >= best.error()) {
            return best;
        }
        Line second = fitter.fit(mode, set, secondAxis);
        float error = first.error() + second.error();
        return error < best.error() ? new Choice(mode, partition, first, second, error) : best;
    }

    private void write(Choice choice) {
        Mode mode = choice.mode();
        if (mode == Mode.ONE_LINE) {
            writer.oneLine(choice.first());
        } else if (mode.lowBits == Mode.LowBits.NONE) {
            writer.apart(mode, choice.variant(), choice.first(), choice.second());
        } else {
            writer.twoLines(mode, choice.variant(), choice.first(), choice.second());
        }
    }
}
