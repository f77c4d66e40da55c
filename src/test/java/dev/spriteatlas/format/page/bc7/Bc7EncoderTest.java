package dev.spriteatlas.format.page.bc7;

import static org.assertj.core.api.Assertions.assertThat;

import be.twofold.tinybcdec.BlockDecoder;
import dev.spriteatlas.graphics.image.Image;
import dev.spriteatlas.support.hash.Digest;
import dev.spriteatlas.testing.Art;
import java.util.Arrays;
import java.util.Random;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

/** Judged by what an independent decoder makes of the blocks. */
class Bc7EncoderTest {
    @Test
    void aBlockOfOneColourIsExact() {
        Image image = new Image(4, 4 * 256);
        Arrays.setAll(image.pixels(), i -> Image.rgba(i / 16, 255 - i / 16, i / 16 * 7 % 256, i / 16 * 3 % 256));

        Art.assertSame(roundTrip(image, false), image, "plain blocks");
    }

    @ParameterizedTest
    @ValueSource(booleans = {false, true})
    void clearAndOpaquePixelsStaySo(boolean premultiplied) {
        Image image = mixedBlocks();

        Image decoded = roundTrip(image, premultiplied);

        for (int i = 0; i < image.pixels().length; i++) {
            int alpha = Image.alpha(image.pixels()[i]);
            if (alpha == 0 || alpha == 255) {
                assertThat(Image.alpha(decoded.pixels()[i])).isEqualTo(alpha);
            }
        }
    }

    /** No single line comes near these four colours, and a wrong set or anchor would scramble them. */
    @ParameterizedTest
    @ValueSource(ints = {255, 200})
    void everyPartitionIsFoundAndDecodes(int alpha) {
        Random random = new Random(1);
        Image image = new Image(4, 4 * 64 * 4);
        Arrays.setAll(image.pixels(), i -> {
            int shade = random.nextBoolean() ? 40 : 200;
            return (Partitions.secondSet(i / 16 % 64) >> (i % 16) & 1) == 0
                    ? Image.rgba(shade, 20, 20, alpha)
                    : Image.rgba(20, 230, shade, alpha);
        });

        Art.assertNear(roundTrip(image, false), image, 8, "two lines");
    }

    @ParameterizedTest
    @ValueSource(ints = {0, 1, 2, 3})
    void aChannelThatGoesItsOwnWayIsKeptApart(int channel) {
        Image image = new Image(4, 4);
        Arrays.setAll(image.pixels(), i -> {
            int grey = 0x01010101 * (30 + 70 * (i % 4));
            return (grey & ~(0xFF << (8 * channel))) | ((80 + 30 * (i / 4)) << (8 * channel));
        });

        Art.assertNear(roundTrip(image, false), image, 4, "channel " + channel);
    }

    @Test
    void aGradientStaysSmoothUpToAnEdgeInsideABlock() {
        Image image = new Image(61, 7);
        Arrays.setAll(image.pixels(), i -> Image.rgba(4 * (i % 61), 200 - 3 * (i % 61), 90, 250 - i % 61));

        Art.assertNear(roundTrip(image, false), image, 2, "gradient");
    }

    @Test
    void theBytesAreTheSameOnEveryMachine() {
        assertThat(Digest.of(Bc7Encoder.encode(mixedBlocks(), false)))
                .hasToString("5fb35d42cc287021209c2685af12f33f1ff235f15cb3a0b22b0e230cbb750230");
    }

    /** Each block has from one to five colours, as pixel art has, with more or less noise. */
    private static Image mixedBlocks() {
        Random random = new Random(2);
        Image image = new Image(4, 4 * 4000);
        for (int block = 0; block < 4000; block++) {
            int[] colours = random.ints(1 + block % 5).toArray();
            int[] alphas = {255, 0, random.nextInt(256), 1, 254};
            int noise = 0x010101 * ((1 << random.nextInt(6)) - 1);
            int kindsOfAlpha = 1 + random.nextInt(alphas.length);
            for (int i = 0; i < 16; i++) {
                int colour = (colours[random.nextInt(colours.length)] ^ (random.nextInt() & noise)) & 0xFFFFFF;
                image.pixels()[16 * block + i] = colour | (alphas[random.nextInt(kindsOfAlpha)] << 24);
            }
        }
        return image;
    }

    private static Image roundTrip(Image image, boolean premultiplied) {
        byte[] blocks = Bc7Encoder.encode(image, premultiplied);
        return Image.ofBytes(
                image.width(), image.height(), BlockDecoder.bc7().decode(blocks, 0, image.width(), image.height()));
    }
}
