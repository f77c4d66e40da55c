package dev.spriteatlas.format.source.imageio;

import static java.nio.charset.StandardCharsets.US_ASCII;
import static org.assertj.core.api.Assertions.assertThat;

import dev.spriteatlas.graphics.image.Image;
import dev.spriteatlas.testing.Art;
import dev.spriteatlas.testing.InProject;
import java.nio.ByteBuffer;
import java.nio.ByteOrder;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.MethodSource;

class TgaAndPsdTest extends InProject {
    /** Two pixels in a row, after any colour map. */
    private static byte[] tga(int firstEntry, int entries, int mapDepth, int depth, int... data) {
        ByteBuffer file = ByteBuffer.allocate(18 + data.length).order(ByteOrder.LITTLE_ENDIAN);
        file.put((byte) 0).put((byte) (entries > 0 ? 1 : 0)).put((byte) (entries > 0 ? 1 : 2));
        file.putShort((short) firstEntry).putShort((short) entries).put((byte) mapDepth);
        file.putInt(0).putShort((short) 2).putShort((short) 1).put((byte) depth).put((byte) 0);
        IntStream.of(data).forEach(value -> file.put((byte) value));
        return file.array();
    }

    static Stream<byte[]> redThenBlue() {
        return Stream.of(
                tga(0, 0, 0, 15, 0x00, 0x7C, 0x1F, 0x80),
                tga(5, 2, 24, 8, 255, 0, 0, 0, 0, 255, 6, 5),
                tga(5, 2, 32, 8, 255, 0, 0, 255, 0, 0, 255, 255, 6, 5),
                tga(3, 2, 15, 8, 0x1F, 0x00, 0x00, 0x7C, 4, 3));
    }

    @ParameterizedTest
    @MethodSource("redThenBlue")
    void aTgaMayHaveFifteenBitsOrAColourMapThatStartsLater(byte[] file) throws Exception {
        assertThat(project.add("a.tga", file)
                        .set("alsoRead=tga")
                        .baked()
                        .pixels("a")
                        .pixels())
                .containsExactly(Art.RED, Art.BLUE);
    }

    /** One grey pixel with its alpha, after a transparent layer whose record makes no sense. */
    private static byte[] greyPsd(int grey, int alpha) {
        ByteBuffer file = ByteBuffer.allocate(26 + 8 + 4 + 26 + 4);
        file.put("8BPS".getBytes(US_ASCII)).putShort((short) 1).put(new byte[6]).putShort((short) 2);
        file.putInt(1)
                .putInt(1)
                .putShort((short) 8)
                .putShort((short) 1)
                .putInt(0)
                .putInt(0);
        file.putInt(26).putInt(22).putShort((short) -1).put("no layer looks so...".getBytes(US_ASCII));
        return file.putShort((short) 0).put((byte) grey).put((byte) alpha).array();
    }

    @Test
    void aGreyPsdLosesItsWhiteMatteWhateverItsLayersHold() throws Exception {
        // Black at an alpha of 55, blended with white, is stored as 200.
        project.add("a.psd", greyPsd(200, 55)).set("alsoRead=psd");

        assertThat(project.baked().pixels("a").get(0, 0)).isEqualTo(Image.rgba(0, 0, 0, 55));
    }
}
