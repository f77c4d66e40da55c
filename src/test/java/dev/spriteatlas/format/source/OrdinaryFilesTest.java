package dev.spriteatlas.format.source;

import static java.nio.charset.StandardCharsets.ISO_8859_1;
import static org.assertj.core.api.Assertions.assertThat;

import dev.spriteatlas.graphics.image.Image;
import dev.spriteatlas.testing.AnimatedFiles;
import dev.spriteatlas.testing.Art;
import dev.spriteatlas.testing.Baked;
import dev.spriteatlas.testing.InProject;
import dev.spriteatlas.testing.OddFiles;
import dev.spriteatlas.testing.RawPng;
import java.util.Arrays;
import java.util.Base64;
import java.util.HexFormat;
import java.util.List;
import java.util.Map;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

/** Files as cameras, scanners, editors and optimisers write them give what a browser shows, or a message with the cause. */
class OrdinaryFilesTest extends InProject {
    @ParameterizedTest
    @CsvSource({"1,RGBK,64", "2,GRKB,64", "3,KBGR,64", "4,BKRG,64", "5,RBGK,32", "6,BRKG,32", "7,KGBR,32", "8,GKRB,32"})
    void aPhotoIsTurnedUpright(int orientation, String corners, int width) throws Exception {
        Image photo =
                project.add("a.jpg", OddFiles.turnedJpeg(orientation)).baked().pixels("a");

        int right = photo.width() - 1;
        int bottom = photo.height() - 1;
        Image found = Art.of(4, photo.get(0, 0), photo.get(right, 0), photo.get(0, bottom), photo.get(right, bottom));
        int[] colours = {Art.RED, Art.GREEN, Art.BLUE, Art.BLACK};
        Art.assertNear(
                found,
                Art.of(4, corners.chars().map(c -> colours["RGBK".indexOf(c)]).toArray()),
                3,
                "the corners");
        assertThat(photo.width()).isEqualTo(width);
    }

    @Test
    void inksGiveTheirColour() throws Exception {
        project.add("cmyk.jpg", OddFiles.fourChannelJpeg(0, 250, 75, 25, 204))
                .add("ycck.jpg", OddFiles.fourChannelJpeg(2, 133, 183, 36, 204));

        for (String name : List.of("cmyk", "ycck")) {
            Art.assertNear(project.baked().pixels(name), Art.solid(8, 8, Image.rgba(200, 60, 20, 255)), 3, name);
        }
    }

    @Test
    void strayBytesAreAWarningAndHideNoRealDamage() throws Exception {
        byte[] plain = OddFiles.jpeg(Art.opaqueNoise(64, 64, 1));
        byte[] stray = OddFiles.withStrayBytes(plain);
        project.add("plain.jpg", plain)
                .add("stray.jpg", stray)
                .add("unended.jpg", Arrays.copyOf(plain, plain.length - 2));

        assertThat(project.warnings()).singleElement().asString().contains("stray.jpg", "stray bytes");
        Art.assertSame(project.baked().pixels("stray"), project.baked().pixels("plain"), "stray");
        Art.assertSame(project.baked().pixels("unended"), project.baked().pixels("plain"), "unended");
        assertThat(project.add("stray.jpg", Arrays.copyOf(stray, stray.length * 3 / 4))
                        .failure())
                .contains("stray.jpg", "truncated");
    }

    @Test
    void aFourthByteIsAlphaUnlessAllOfItIsZero() throws Exception {
        Image spare = Art.of(2, Art.RED & ~Image.OPAQUE, 0);
        project.add("b.bmp", OddFiles.bmp(OddFiles.FOUR_PIXELS)).add("spare-b.bmp", OddFiles.bmp(spare));
        project.add("t.tga", OddFiles.tga(OddFiles.FOUR_PIXELS, 0)).add("spare-t.tga", OddFiles.tga(spare, 0));
        Baked baked = project.set("alsoRead=tga").baked();

        for (String name : List.of("b", "t")) {
            Art.assertSame(baked.pixels(name), OddFiles.FOUR_PIXELS, name);
            Art.assertSame(baked.pixels("spare-" + name), Art.of(2, Art.RED, Art.BLACK), name);
        }
    }

    @Test
    void aPngWithAHarmlessFlawIsPackedWithAWarning() throws Exception {
        for (Map.Entry<String, Map.Entry<byte[], Image>> file :
                OddFiles.flawedPngs().entrySet()) {
            project.add(file.getKey() + ".png", file.getValue().getKey());
        }

        Baked baked = project.baked();

        OddFiles.flawedPngs().forEach((name, file) -> Art.assertSame(baked.pixels(name), file.getValue(), name));
        assertThat(project.warnings()).hasSameSizeAs(OddFiles.flawedPngs().keySet());
    }

    @Test
    void whatCannotBeReadIsNamedWithItsCause() throws Exception {
        byte[] arithmetic = OddFiles.jpeg(OddFiles.quarters());
        arithmetic[new String(arithmetic, ISO_8859_1).indexOf("\u00FF\u00C0") + 1] = (byte) 0xC9;
        project.add(
                        "apple.png",
                        OddFiles.inserted(
                                Art.png(OddFiles.FOUR_PIXELS),
                                8,
                                HexFormat.of().parseHex("0000000443674249500020062cb87766")))
                .add("arithmetic.jpg", arithmetic)
                .add("layers.psd", OddFiles.psd(OddFiles.quarters(), false))
                .set("alsoRead=all");

        assertThat(project.failure())
                .contains(
                        "Apple-optimised",
                        "-revert-iphone-optimizations",
                        "arithmetic-coded",
                        "Maximize Compatibility");
    }

    @Test
    void webpPsdTgaAndSvgAreReadUnlessAlsoReadLeavesThemOut() throws Exception {
        Image opaque = Art.opaqueNoise(3, 2, 1);
        project.addAll("a.png").set("alsoRead=tga").bake();
        project.add("w.webp", OddFiles.webp())
                .add("p.psd", OddFiles.psd(opaque, true))
                .add("t.tga", OddFiles.tga(OddFiles.FOUR_PIXELS, 8))
                .add("g.gif", AnimatedFiles.gif(4, 1, 0, AnimatedFiles.everyDisposal()))
                .add(
                        "s.svg",
                        OddFiles.svg(
                                "width=\"100%\" height=\"100%\" viewBox=\"0 0 2 1\"",
                                "<rect width=\"1\" height=\"1\" fill=\"red\"/>"));
        assertThat(project.warnings()).isEmpty();
        assertThat(project.baked().atlas.regions()).containsOnlyKeys("a", "g", "t");

        assertThat(project.set("alsoRead=").warnings()).isEmpty();

        Baked baked = project.baked();
        Art.assertLooksSame(baked.pixels("w"), OddFiles.FOUR_PIXELS, "WebP");
        Art.assertSame(baked.pixels("p"), opaque, "PSD");
        Art.assertSame(baked.pixels("t"), OddFiles.FOUR_PIXELS, "TGA");
        Art.assertSame(baked.pixels("s"), Art.of(2, Art.RED, 0), "SVG");
    }

    @Test
    void aPngOrAsepriteFileWinsOverWhatAlsoReadAdds() throws Exception {
        project.add("hero.png", OddFiles.FOUR_PIXELS)
                .add("hero.psd", OddFiles.psd(OddFiles.quarters(), true))
                .add("hero.gif", AnimatedFiles.gif(4, 1, 0, AnimatedFiles.everyDisposal()))
                .set("alsoRead=all");

        assertThat(project.warnings()).singleElement().asString().contains("hero.psd", "hero.gif");
        Art.assertSame(project.baked().pixels("hero"), OddFiles.FOUR_PIXELS, "hero");
    }

    @Test
    void anSvgLoadsNothingOutsideItselfAndIsHeldToTheLimits() throws Exception {
        String hugePng = Base64.getEncoder().encodeToString(new RawPng(20_000, 1, 8, 6, 0).rows());
        project.add("file.svg", OddFiles.svg("", "<image href=\"../../secret.png\"/>"))
                .add("css.svg", OddFiles.svg("", "\n<style>@import 'other.css';</style>"))
                .add("paint.svg", OddFiles.svg("", "<rect fill=\"url(other.svg#a)\"/>"))
                .add("entity.svg", "<?xml version=\"1.0\"?>\n<!DOCTYPE svg [\n<!ENTITY e SYSTEM \"x\">]><svg>&e;</svg>")
                .add("huge.svg", OddFiles.svg("width=\"99999\" height=\"9\"", ""))
                .add("embeds.svg", OddFiles.svg("", "<image href=\"data:image/png;base64," + hugePng + "\"/>"))
                .add("cut.svg", "<svg>\n<g>")
                .set("alsoRead=svg");

        assertThat(project.failure().replaceAll(" {2,}", " "))
                .contains(
                        "file.svg:2 it refers to \"../../secret.png\"",
                        "css.svg:3 it refers to \"other.css\"",
                        "paint.svg:2 it refers to \"other.svg#a\"",
                        "entity.svg:3 its XML entity e refers to \"x\"",
                        "huge.svg the image is 99999x9",
                        "embeds.svg:2 an embedded image cannot be read: the image is 20000x1",
                        "cut.svg:2 it is not well-formed XML");
    }

    @Test
    void aFontWithoutASizeIsToldWhatItNeeds() throws Exception {
        project.addAll("a.png").add("ui.ttf", "x").add("level.json", "{\"frames\": 3}");

        assertThat(project.warnings()).singleElement().asString().contains("ui.ttf", "fontSizes=16");
    }

    @Test
    void anEditorsFileGivesWayToWhatWasExportedFromIt() throws Exception {
        project.add("a.psd", OddFiles.psd(Art.opaqueNoise(3, 2, 1), true))
                .add("a.tga", OddFiles.tga(OddFiles.FOUR_PIXELS, 8));

        assertThat(project.warnings()).singleElement().asString().contains("Leaving out 1 image", "a.psd");
        Art.assertSame(project.baked().pixels("a"), OddFiles.FOUR_PIXELS, "the export");
    }

    @Test
    void aDamagedWebpIsNamedAndTheOthersAreStillDecoded() throws Exception {
        byte[] damaged = OddFiles.webp();
        Arrays.fill(damaged, 25, damaged.length, (byte) -1);
        project.add("a.webp", damaged).add("b.webp", OddFiles.webp()).set("threads=1");

        assertThat(project.failure())
                .contains("1 image cannot be read", "a.webp   the WebP data is truncated or damaged");
        assertThat(ProcessHandle.current().children())
                .noneMatch(child -> child.info().commandLine().orElse("").contains("LibWebpMain"));
    }
}
