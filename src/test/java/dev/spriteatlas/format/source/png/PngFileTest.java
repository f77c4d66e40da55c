package dev.spriteatlas.format.source.png;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import dev.spriteatlas.format.png.Filters;
import dev.spriteatlas.graphics.image.Image;
import dev.spriteatlas.support.diagnostics.FormatException;
import dev.spriteatlas.testing.Art;
import dev.spriteatlas.testing.Corpus;
import dev.spriteatlas.testing.Folders;
import dev.spriteatlas.testing.RawPng;
import dev.spriteatlas.testing.TestProject;
import java.nio.ByteBuffer;
import java.nio.ByteOrder;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Arrays;
import java.util.List;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

class PngFileTest {

    @Test
    void paethFollowsItsDefinitionForEveryTripleInEveryChannel() {
        for (int triple = 0; triple < 1 << 24; triple++) {
            int left = triple & 255;
            int up = (triple >> 8) & 255;
            int corner = triple >> 16;
            int expected = Image.rgba(
                    nearest(left, up, corner),
                    nearest(up, corner, left),
                    nearest(corner, left, up),
                    nearest(up, left, corner));
            if (Filters.paeth(
                            Image.rgba(left, up, corner, up),
                            Image.rgba(up, corner, left, left),
                            Image.rgba(corner, left, up, corner))
                    != expected) {
                throw new AssertionError("left " + left + ", up " + up + ", corner " + corner);
            }
        }
    }

    private static int nearest(int left, int up, int corner) {
        int estimate = left + up - corner;
        if (Math.abs(estimate - left) <= Math.abs(estimate - up)
                && Math.abs(estimate - left) <= Math.abs(estimate - corner)) {
            return left;
        }
        return Math.abs(estimate - up) <= Math.abs(estimate - corner) ? up : corner;
    }

    @Test
    void greyKeepsItsValue() throws Exception {
        assertThat(pixels(new RawPng(1, 1, 8, 4, 0).rows(0, 128, 200))).containsExactly(Image.rgba(128, 128, 128, 200));
        assertThat(pixels(new RawPng(2, 1, 8, 0, 0).chunk("tRNS", 0, 7).rows(0, 128, 7)))
                .containsExactly(Image.rgba(128, 128, 128, 255), Image.rgba(7, 7, 7, 0));
    }

    @Test
    void sixteenBitsRoundToNearestAndTheKeyComparesAllOfThem() throws Exception {
        byte[] file = new RawPng(2, 1, 16, 2, 0)
                .chunk("tRNS", 0, 0x80, 0, 0x81, 255, 255)
                .rows(0, 0, 0x80, 0, 0x81, 255, 255, 0, 0x80, 0, 0x81, 255, 254);

        assertThat(pixels(file)).containsExactly(Image.rgba(0, 1, 255, 0), Image.rgba(0, 1, 255, 255));
    }

    @Test
    void packedIndicesAndInterlacingAreRead() throws Exception {
        byte[] file = new RawPng(2, 2, 2, 3, 1)
                .chunk("PLTE", 255, 0, 0, 0, 255, 0, 0, 0, 255)
                .chunk("tRNS", 9)
                .rows(0, 0x00, 0, 0x40, 0, 0x90);

        assertThat(pixels(file)).containsExactly(Image.rgba(255, 0, 0, 9), Art.GREEN, Art.BLUE, Art.GREEN);
    }

    @Test
    void gammaIsNotApplied() throws Exception {
        assertThat(pixels(new RawPng(1, 1, 8, 2, 0).chunk("gAMA", 0, 1, 0, 0).rows(0, 10, 20, 30)))
                .containsExactly(Image.rgba(10, 20, 30, 255));
    }

    @Test
    void everyTruncationAndEveryFlippedBitIsRefusedUnlessItCostsNoPixel() throws Exception {
        byte[] file = Art.png(Art.noise(3, 3, 1));
        for (int i = 0; i < file.length; i++) {
            byte[] cut = Arrays.copyOf(file, i);
            byte[] flipped = file.clone();
            flipped[i] ^= 4;
            for (byte[] damaged : List.of(cut, flipped)) {
                try {
                    assertThat(pixels(damaged)).isEqualTo(pixels(file));
                    assertThat(i).as("a byte of IEND").isGreaterThanOrEqualTo(file.length - 12);
                } catch (FormatException refused) {
                    assertThat(refused.getMessage()).isNotEmpty();
                }
            }
        }
    }

    @Test
    void damageInsideValidChunksIsNamed() {
        assertThatThrownBy(() -> pixels(new RawPng(1, 2, 8, 0, 0).rows(0, 1))).hasMessageContaining("end early");
        assertThatThrownBy(() -> pixels(new RawPng(1, 1, 8, 0, 0).rows(5, 1))).hasMessageContaining("filter type 5");

        assertThatThrownBy(() -> pixels(new RawPng(1, 1, 8, 0, 0).chunk("CgBI").rows(0, 1)))
                .hasMessageContaining("CgBI");
    }

    @Test
    void pngSuiteDecodesToTheExpectedPixels() throws Exception {
        Path suite = Corpus.folder("pngsuite");
        List<Path> valid = Folders.files(suite.resolve("valid"));
        assertThat(valid).hasSize(161);
        for (Path file : valid) {
            Image actual = PngFile.parse(Files.readAllBytes(file)).decode();
            Image expected = new Image(actual.width(), actual.height());
            byte[] rgba = Files.readAllBytes(suite.resolve("expected")
                    .resolve(file.getFileName().toString().replace(".png", ".rgba")));
            assertThat(rgba).hasSize(4 * expected.pixels().length);
            ByteBuffer.wrap(rgba).order(ByteOrder.LITTLE_ENDIAN).asIntBuffer().get(expected.pixels());
            Art.assertLooksSame(actual, expected, file.toString());
        }
    }

    @Test
    void pngSuitesInvalidFilesAreAllNamedInOneRun(@TempDir Path folder) throws Exception {
        Path invalid = Corpus.folder("pngsuite/invalid");

        assertThat(new TestProject(folder).from(invalid).failure())
                .startsWith("14 images cannot be read:")
                .contains(Folders.hashes(invalid).keySet());
    }

    private static int[] pixels(byte[] file) throws FormatException {
        return PngFile.parse(file).decode().pixels();
    }
}
