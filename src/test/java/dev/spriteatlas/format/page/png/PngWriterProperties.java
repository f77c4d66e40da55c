package dev.spriteatlas.format.page.png;

import static org.assertj.core.api.Assertions.assertThat;

import dev.spriteatlas.format.source.png.PngFile;
import dev.spriteatlas.graphics.geometry.Box;
import dev.spriteatlas.graphics.image.Image;
import dev.spriteatlas.pack.draw.Band;
import dev.spriteatlas.testing.Art;
import java.io.ByteArrayOutputStream;
import java.util.Random;
import java.util.stream.IntStream;
import net.jqwik.api.Arbitraries;
import net.jqwik.api.Arbitrary;
import net.jqwik.api.ForAll;
import net.jqwik.api.Property;
import net.jqwik.api.Provide;
import net.jqwik.api.constraints.IntRange;

class PngWriterProperties {

    @Property(seed = "1", tries = 150)
    void imageIoAndOurReaderGetBackEveryPixel(
            @ForAll @IntRange(min = 1, max = 300) int width,
            @ForAll @IntRange(min = 1, max = 200) int height,
            @ForAll @IntRange(min = 1, max = Band.ROWS) int blockRows,
            @ForAll long seed)
            throws Exception {
        roundTrip(patchwork(width, height, new Random(seed)), blockRows);
    }

    /** Rows that are longer than deflate's window, or fill it to the byte. */
    @Property(seed = "2", tries = 40)
    void wideRowsRoundTrip(
            @ForAll("wideWidths") int width, @ForAll @IntRange(min = 1, max = 8) int blockRows, @ForAll long seed)
            throws Exception {
        roundTrip(patchwork(width, 6, new Random(seed)), blockRows);
    }

    @Provide
    Arbitrary<Integer> wideWidths() {
        return Arbitraries.of(2047, 2048, 4095, 4096, 8191, 8192, 8193, 16_384);
    }

    @Property(seed = "3", tries = 30)
    void aBandDoesNotDependOnWhatItsEncoderDidBefore(@ForAll long seed) {
        Random random = new Random(seed);
        BandEncoder used = new BandEncoder();
        used.encode(patchwork(1 + random.nextInt(400), 64, random), 8);
        Image band = patchwork(1 + random.nextInt(400), 1 + random.nextInt(64), random);

        assertThat(used.encode(band, 8).chunk())
                .isEqualTo(new BandEncoder().encode(band, 8).chunk());
    }

    @Property(seed = "4", tries = 200)
    void codesStayCompleteAndWithinTheirLimit(@ForAll long seed) {
        Random random = new Random(seed);
        int[] counts = IntStream.range(0, 2 + random.nextInt(284))
                .map(i -> random.nextInt(3) == 0 ? 0 : 1 << random.nextInt(22))
                .toArray();

        int[] lengths = new HuffmanCode(counts, 15).lengths;

        assertThat(IntStream.of(lengths)
                        .filter(length -> length > 0)
                        .map(length -> 1 << (15 - length))
                        .sum())
                .isEqualTo(1 << 15);
        assertThat(IntStream.range(0, counts.length).filter(i -> counts[i] > 0 && lengths[i] == 0))
                .isEmpty();
    }

    private static void roundTrip(Image image, int blockRows) throws Exception {
        ByteArrayOutputStream file = new ByteArrayOutputStream();
        PngWriter writer = new PngWriter(file, image.width(), image.height());
        BandEncoder encoder = new BandEncoder();
        for (int top = 0; top < image.height(); top += Band.ROWS) {
            writer.append(encoder.encode(
                    image.crop(new Box(0, top, image.width(), Math.min(Band.ROWS, image.height() - top))), blockRows));
        }
        writer.finish();
        Art.assertSame(Art.read(file.toByteArray()), image, "ImageIO's raster");
        Art.assertSame(PngFile.parse(file.toByteArray()).decode(), image, "our decoding");
    }

    /** Runs of emptiness, noise, few colours, gradients and copies, so that both filters and every kind of match occur. */
    private static Image patchwork(int width, int height, Random random) {
        Image image = new Image(width, height);
        int[] pixels = image.pixels();
        int[] palette = random.ints(6).toArray();
        int favourite = random.nextInt(6);
        for (int at = 0; at < pixels.length; ) {
            int kind = random.nextBoolean() ? favourite : random.nextInt(6);
            int back = random.nextBoolean() ? width * (1 + random.nextInt(4)) : 1 + random.nextInt(9000);
            for (int end = Math.min(pixels.length, at + 1 + random.nextInt(700)); at < end; at++) {
                pixels[at] = switch (kind) {
                    case 0 -> 0;
                    case 1 -> random.nextInt();
                    case 2 -> palette[random.nextInt(palette.length)];
                    case 3, 4 ->
                        Image.rgba(
                                (at % width + random.nextInt(2)) & 255,
                                at / width & 255,
                                (at % width + at / width) & 255,
                                255);
                    default -> at >= back ? pixels[at - back] : 1;
                };
            }
        }
        return image;
    }
}
