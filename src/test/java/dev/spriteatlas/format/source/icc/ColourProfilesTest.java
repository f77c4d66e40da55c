package dev.spriteatlas.format.source.icc;

import static java.nio.charset.StandardCharsets.US_ASCII;
import static org.assertj.core.api.Assertions.assertThat;

import dev.spriteatlas.graphics.image.Image;
import dev.spriteatlas.testing.Art;
import dev.spriteatlas.testing.Baked;
import dev.spriteatlas.testing.InProject;
import dev.spriteatlas.testing.OddFiles;
import dev.spriteatlas.testing.Profiles;
import java.awt.color.ColorSpace;
import java.awt.color.ICC_Profile;
import java.nio.ByteBuffer;
import java.util.Arrays;
import java.util.List;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.MethodSource;

class ColourProfilesTest extends InProject {
    private static final Image STORED = Art.solid(8, 8, Image.rgba(60, 160, 80, 255));

    /** As Chromium shows that green in Adobe RGB. */
    private static final Image SHOWN = Art.solid(8, 8, Image.rgba(0, 161, 73, 255));

    @Test
    void aPngAndAJpegInAdobeRgbAreConverted() throws Exception {
        byte[] icc = Profiles.adobeRgb();
        ByteBuffer segments = ByteBuffer.allocate(icc.length + 2 * 18);
        // The second half comes first.
        for (int part : List.of(2, 1)) {
            segments.putChar((char) 0xFFE2)
                    .putChar((char) (16 + icc.length / 2))
                    .put("ICC_PROFILE\0".getBytes(US_ASCII));
            segments.put((byte) part).put((byte) 2).put(icc, (part - 1) * icc.length / 2, icc.length / 2);
        }
        project.add("a.png", Profiles.inPng(STORED, icc))
                .add("b.jpg", OddFiles.inserted(OddFiles.jpeg(STORED), 2, segments.array()));

        assertThat(project.warnings()).isEmpty();
        Art.assertSame(project.baked().pixels("a"), SHOWN, "PNG");
        Art.assertNear(project.baked().pixels("b"), SHOWN, 3, "JPEG");
    }

    static Stream<byte[]> profiles() {
        return Stream.of(
                Profiles.adobeRgb(),
                Profiles.displayP3(),
                ICC_Profile.getInstance(ColorSpace.CS_LINEAR_RGB).getData());
    }

    @ParameterizedTest
    @MethodSource("profiles")
    void coloursAgreeWithTheJdksEngine(byte[] icc) throws Exception {
        Image noise = Art.opaqueNoise(32, 32, 1);

        Art.assertNear(
                project.add("a.png", Profiles.inPng(noise, icc)).baked().pixels("a"),
                TableProfile.read(icc).convert(noise),
                1,
                "noise");
    }

    @Test
    void aProfileThatSaysSrgbOrGreyChangesNoPixel() throws Exception {
        Image noise = Art.noise(32, 32, 1);
        for (int space : List.of(ColorSpace.CS_sRGB, ColorSpace.CS_GRAY)) {
            project.add(
                    "a.png",
                    Profiles.inPng(noise, ICC_Profile.getInstance(space).getData()));

            Art.assertSame(project.baked().pixels("a"), noise, "space " + space);
        }
    }

    @Test
    void linesMatchTheStoredNumbersAndPaintInSrgb() throws Exception {
        byte[] file = Profiles.inPng(STORED, Profiles.adobeRgb());
        project.add("keyed.png", file)
                .add("painted.png", file)
                .add("lit.png", file)
                .add("lit_n.png", file);
        project.add("atlas.properties", "keyed.png/colorKey=3ca050\npainted.png/edit=recolor 3ca050 c03030");
        Baked baked = project.set("normalMapSuffix=_n").baked();

        assertThat(baked.pixels("keyed").pixels()).containsOnly(0);
        assertThat(baked.pixels("painted").pixels()).containsOnly(Image.rgba(0xC0, 0x30, 0x30, 255));
        Art.assertSame(baked.pixels("lit"), SHOWN, "the sprite");
        assertThat(Art.read(project.classes().resolve("atlas_n.png")).pixels()).contains(STORED.get(0, 0));
    }

    @Test
    void aDamagedProfileIsPassedOverWithAWarning() throws Exception {
        byte[] icc = Profiles.displayP3();
        for (int length = 1; length < icc.length; length += 13) {
            project.add("a.png", Profiles.inPng(STORED, Arrays.copyOf(icc, length)));

            assertThat(project.warnings()).singleElement().asString().contains("a.png: its colour profile is damaged");
            Art.assertSame(project.baked().pixels("a"), STORED, length + " bytes");
        }
    }

    @Test
    void anOutlineInTheSpritesOwnNumbersLeavesTheSpriteConverted() throws Exception {
        project.add("a.png", Profiles.inPng(STORED, Profiles.adobeRgb()))
                .add("atlas.properties", "edit=outline 1 3ca050");

        Image outlined = project.baked().pixels("a");
        assertThat(List.of(outlined.get(0, 4), outlined.get(4, 4))).containsExactly(STORED.get(0, 0), SHOWN.get(0, 0));
    }
}
