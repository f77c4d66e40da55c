package dev.spriteatlas.pack;

import static org.assertj.core.api.Assertions.assertThat;

import dev.spriteatlas.graphics.geometry.Box;
import dev.spriteatlas.graphics.image.Image;
import dev.spriteatlas.runtime.SpriteAtlas;
import dev.spriteatlas.testing.Art;
import dev.spriteatlas.testing.Baked;
import dev.spriteatlas.testing.Folders;
import dev.spriteatlas.testing.InProject;
import dev.spriteatlas.testing.OddFiles;
import java.nio.charset.StandardCharsets;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Arrays;
import java.util.List;
import java.util.Map;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

class ScalesTest extends InProject {
    private Baked variant(String scale) throws Exception {
        project.bake();
        return new Baked(project.classes(), "atlas@" + scale + "x");
    }

    @Test
    void eachScaleIsAWholeAtlasAndTheReaderFindsTheOthers() throws Exception {
        project.add("a.png", Art.noise(5, 3, 1))
                .add("dot.png", Art.noise(1, 1, 2))
                .set("scales=1,0.5,2 formats=libgdx");

        SpriteAtlas atlas = project.baked().atlas;

        assertThat(project.outputs())
                .containsKeys("atlas.atlas", "atlas@0.5x.atlas", "atlas@2x.png", "atlas@2x.manifest");
        assertThat(project.output("atlas@2x.manifest")).contains("scale\t2\n", "variant\tatlas.manifest\tscale=1\n");
        SpriteAtlas half = atlas.variant(0.4f);
        assertThat(half.scale()).isEqualTo(0.5f);
        assertThat(List.of(
                        half.region("a").width(),
                        half.region("a").height(),
                        half.region("dot").width()))
                .containsExactly(3, 2, 1);
        assertThat(half.variant(9).region("a").width()).isEqualTo(10);
    }

    @Test
    void aVariantIsMadeFromTheSmallestSourceThatIsLargeEnough() throws Exception {
        project.add("a.png", Art.solid(4, 4, Art.RED))
                .add("a@2x.png", Art.solid(8, 8, Art.BLUE))
                .set("scales=0.5,1.5,4");

        Art.assertSame(variant("0.5").pixels("a"), Art.solid(2, 2, Art.RED), "0.5");
        Art.assertSame(variant("1.5").pixels("a"), Art.solid(6, 6, Art.BLUE), "1.5");
        Art.assertSame(variant("4").pixels("a"), Art.solid(16, 16, Art.BLUE), "4");
    }

    @Test
    void aFilesLinesHoldForItsArtAtOtherScales() throws Exception {
        project.add("a.png", Art.noise(4, 4, 1))
                .add("a@2X.png", Art.noise(8, 8, 2))
                .addAll("wip.png", "wip@2x.png");
        project.add("atlas.properties", "a.png/pivot=0.5,1\nwip.png/exclude=true")
                .set("scales=1,2");

        assertThat(variant("2").atlas.regions()).containsOnlyKeys("a");
        assertThat(project.output("atlas@2x.manifest")).contains("pivot=4,8");
    }

    @ParameterizedTest
    @ValueSource(strings = {"a_n@2x.png", "a@2x_n.png"})
    void artAndMapsAtAnotherScaleMayBeOfAnyTypeAndOrder(String map) throws Exception {
        Image art = Art.opaqueNoise(8, 8, 1);
        project.addAll("a.png", "a_n.png").add("a@2x.tga", OddFiles.tga(art, 8)).add(map, Art.solid(8, 8, Art.GREEN));
        project.set("scales=1,2 normalMapSuffix=_n alsoRead=tga");

        Art.assertSame(variant("2").pixels("a"), art, "a");
        assertThat(Art.read(project.classes().resolve("atlas@2x_n.png")).get(4, 4))
                .isEqualTo(Art.GREEN);
        assertThat(project.warnings()).isEmpty();
    }

    @Test
    void artThatIsNotOfItsScaleIsReported() throws Exception {
        assertThat(project.addAll("a.png", "a@2x.png").set("scales=1,2").warnings())
                .singleElement()
                .asString()
                .contains("a@2x.png");
    }

    @Test
    void withoutScalesTheEndingIsPartOfTheName() throws Exception {
        assertThat(project.addAll("a@2x.png").baked().atlas.regions()).containsOnlyKeys("a@2x");
    }

    @ParameterizedTest
    @ValueSource(strings = {"0.5", "0.75", "2"})
    void neitherHiddenColourNorTheNextCellLeaksIn(String scale) throws Exception {
        Image strip = Art.solid(16, 8, Image.rgba(0, 255, 0, 0));
        strip.paste(Art.solid(5, 5, Art.RED), 3, 1);
        strip.paste(Art.solid(8, 8, Art.BLUE), 8, 0);
        project.add("s.png", strip).set("grid=8x8 scales=" + scale);

        Baked baked = variant(scale);

        assertThat(Arrays.stream(baked.pixels("s_0").pixels())
                        .filter(pixel -> Image.alpha(pixel) > 0)
                        .map(pixel -> pixel | Image.OPAQUE))
                .containsOnly(Art.RED);
        assertThat(baked.pixels("s_1").pixels()).containsOnly(Art.BLUE);
    }

    @Test
    void nearestKeepsPixelsAndMarksScaleToo() throws Exception {
        project.add("a.png", Art.of(2, Art.RED, Art.BLUE))
                .add("p.9.png", Art.ninePatch("..###...", ".##.....", "........", "........"))
                .set("scales=2 resample=nearest pivot=0.5,1");

        assertThat(variant("2").pixels("a").crop(new Box(0, 1, 4, 1)).pixels())
                .containsExactly(Art.RED, Art.RED, Art.BLUE, Art.BLUE);
        assertThat(project.output("atlas@2x.manifest")).contains("pivot=2,2", "split=4,6,2,10");
    }

    @Test
    void anSvgIsDrawnAtEachScale() throws Exception {
        project.add(
                        "a.svg",
                        "<svg xmlns='http://www.w3.org/2000/svg' width='1' height='1'><rect width='0.5' height='1' fill='red'/></svg>")
                .set("alsoRead=svg scales=2 colorKey=ff00ff");

        Art.assertLooksSame(variant("2").pixels("a"), Art.of(2, Art.RED, 0, Art.RED, 0), "a");
    }

    @Test
    void aDroppedScaleTakesItsFilesWithItAndABundleHoldsTheRest() throws Exception {
        project.addAll("a.png").set("scales=1,0.5,2").bake();
        project.set("scales=1,2").bake();

        assertThat(project.outputs())
                .containsOnlyKeys("atlas.manifest", "atlas.png", "atlas@2x.manifest", "atlas@2x.png");
        project.bundle(Map.of());
        Path bundle = Folders.files(project.base.resolve("target")).stream()
                .filter(file -> file.toString().endsWith(".bundle"))
                .findFirst()
                .orElseThrow();
        assertThat(Files.readString(bundle, StandardCharsets.ISO_8859_1)).contains("atlas@2x.manifest", "atlas@2x.png");
    }

    @Test
    void aScaleThatNoHeapCouldServeIsRefusedByTheRealLimit() throws Exception {
        project.add("a.png", Art.solid(256, 256, Art.RED)).set("scales=1,99 heap=100000000");

        assertThat(project.failure())
                .contains(
                        "at scale 99 it is 25344x25344; the limit is 16384 pixels a side, so lower that scale in <scales>")
                .doesNotContain("-Xmx");
    }

    @Test
    void aNinePatchKeepsAPixelOfEachBorderAtAnyScale() throws Exception {
        Image outlined = Art.placed(Art.solid(9, 9, Art.RED), 1, 1, 11, 11);
        outlined.paste(Art.solid(7, 7, Art.BLUE), 2, 2);
        outlined.paste(Art.solid(7, 1, Image.OPAQUE), 2, 0);
        outlined.paste(Art.solid(1, 7, Image.OPAQUE), 0, 2);
        project.add("panel.9.png", outlined).set("scales=0.25").bake();

        Image expected = Art.solid(3, 3, Art.RED);
        expected.set(1, 1, Art.BLUE);
        Art.assertSame(new Baked(project.classes(), "atlas@0.25x").pixels("panel"), expected, "panel");
        assertThat(project.output("atlas@0.25x.manifest")).contains("split=1,1,1,1");
    }
}
