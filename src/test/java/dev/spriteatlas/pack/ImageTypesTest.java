package dev.spriteatlas.pack;

import static java.nio.charset.StandardCharsets.US_ASCII;
import static org.assertj.core.api.Assertions.assertThat;

import dev.spriteatlas.graphics.image.Image;
import dev.spriteatlas.testing.Art;
import dev.spriteatlas.testing.Baked;
import dev.spriteatlas.testing.InProject;
import java.awt.image.BufferedImage;
import java.util.Arrays;
import java.util.HexFormat;
import java.util.stream.IntStream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

class ImageTypesTest extends InProject {
    private static final byte[] WEBP = "RIFF\0\0\0\0WEBPVP8 ".getBytes(US_ASCII);

    private final Image art = Art.of(2, Art.RED, Art.GREEN, Art.BLUE, Art.BLACK);

    @Test
    void theContentDecidesTheType() throws Exception {
        project.add("bmp.png", Art.encode(art, BufferedImage.TYPE_INT_RGB, "bmp"))
                .add("gif.GIF", Art.encode(art, BufferedImage.TYPE_INT_RGB, "gif"));
        Baked baked = project.add("png.jpg", art)
                .add("bare", art)
                .add("notes.txt", "BM is for bitmap")
                .baked();

        assertThat(baked.atlas.regions()).containsOnlyKeys("bmp", "gif", "png", "bare");
        baked.atlas.regions().keySet().forEach(name -> Art.assertSame(baked.pixels(name), art, name));
    }

    @ParameterizedTest
    @ValueSource(ints = {2, 3, 4, 5, 19})
    void anInterlacedGifKeepsItsRowsAtAnyHeight(int height) throws Exception {
        Image rows = Art.opaqueNoise(1, height, 1);

        Art.assertSame(
                project.add("a.gif", Art.encode(rows, BufferedImage.TYPE_INT_RGB, "gif"))
                        .baked()
                        .pixels("a"),
                rows,
                "the GIF");
    }

    @Test
    void aGreyJpegKeepsItsValue() throws Exception {
        BufferedImage grey = new BufferedImage(8, 8, BufferedImage.TYPE_BYTE_GRAY);
        grey.getRaster()
                .setSamples(
                        0, 0, 8, 8, 0, IntStream.generate(() -> 128).limit(64).toArray());

        assertThat(project.add("a.jpg", Art.encode(grey, "jpeg"))
                        .baked()
                        .pixels("a")
                        .pixels())
                .containsOnly(Image.rgba(128, 128, 128, 255));
    }

    @ParameterizedTest
    @ValueSource(strings = {"jpeg", "gif", "bmp"})
    void aTruncatedFileIsRefused(String format) throws Exception {
        byte[] whole = Art.encode(
                Art.opaqueNoise(64, 64, 1),
                format.equals("gif") ? BufferedImage.TYPE_BYTE_INDEXED : BufferedImage.TYPE_INT_RGB,
                format);

        assertThat(project.add("a." + format, Arrays.copyOf(whole, whole.length * 3 / 4))
                        .failure())
                .contains("a." + format, "truncated");
    }

    @Test
    void aGifFrameLiesOnItsScreen() throws Exception {
        String frame = "2c010000000100010000" + "0202440100";
        project.add(
                "a.gif",
                HexFormat.of().parseHex("474946383961" + "03000200800000" + "ff0000000000" + frame + frame + "3b"));

        Art.assertSame(project.baked().pixels("a_0"), Art.of(3, 0, Art.RED, 0, 0, 0, 0), "the first frame");
    }

    @Test
    void anotherTypeUnderASpritesExtensionIsAnErrorThatNamesIt() throws Exception {
        project.add("a.png", WEBP)
                .add("b.png", "version https://git-lfs.github.com/spec/v1")
                .add("c.png", "")
                .set("alsoRead=none");

        assertThat(project.failure())
                .contains(
                        "a.png   it starts like WebP, which <alsoRead> leaves out",
                        "b.png   it is a Git LFS pointer",
                        "c.png   it is empty");
    }

    @Test
    void unsupportedImagesAndPackJsonGetOneWarningEachAlsoWhenUpToDate() throws Exception {
        project.addAll("a.png")
                .add("b.xcf", "gimp xcf")
                .add("c.tiff", "II*")
                .add("pack.json", "{}")
                .add("ui/pack.json", "{}")
                .add("README.md", "art")
                .bake();

        assertThat(project.warnings())
                .satisfiesExactly(
                        warning -> assertThat(warning).contains("b.xcf", "c.tiff"),
                        warning -> assertThat(warning).contains("ui/pack.json", "Run import"));
    }
}
