package dev.spriteatlas.pack;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.tuple;

import dev.spriteatlas.graphics.geometry.Box;
import dev.spriteatlas.graphics.image.Image;
import dev.spriteatlas.graphics.image.Mipmaps;
import dev.spriteatlas.runtime.SpriteAtlas;
import dev.spriteatlas.runtime.SpriteRegion;
import dev.spriteatlas.testing.Art;
import dev.spriteatlas.testing.AsepriteWriter;
import dev.spriteatlas.testing.Baked;
import dev.spriteatlas.testing.InProject;
import java.util.HashMap;
import java.util.Map;
import java.util.Random;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

class PixelsTest extends InProject {
    private static final int HIDDEN_RED = Image.rgba(255, 0, 0, 0);

    @Test
    void allFourChannelsAreCopiedEvenUnderAlphaZero() throws Exception {
        Image image = Art.of(2, HIDDEN_RED, Image.rgba(1, 2, 3, 4), Art.BLUE, 0);

        Art.assertSame(project.add("a.png", image).baked().pixels("a"), image, "a");
    }

    @ParameterizedTest
    @ValueSource(
            strings = {
                "",
                "trim mergeDuplicates",
                "algorithm=tight trim rotate extrude=2 padding=2 bleed powerOfTwo=false",
                "algorithm=tight rotate formats=libgdx padding=0",
                "heap=400000 trim threads=5"
            })
    void everySpriteCanBeRebuiltFromSeveralPages(String settings) throws Exception {
        Map<String, Image> sprites = new HashMap<>();
        Random random = new Random(5);
        for (int i = 0; i < 90; i++) {
            Image content = Art.noise(1 + i % 30 * 2, 1 + (i % 30 * 7) % 80, i % 30);
            sprites.put(
                    "s" + i,
                    Art.placed(
                            content, random.nextInt(4), random.nextInt(4), content.width() + 4, content.height() + 4));
            project.add("s" + i + ".png", sprites.get("s" + i));
        }

        Baked baked = project.set("maxWidth=128 maxHeight=128 " + settings).baked();

        assertThat(baked.atlas.pages()).hasSizeGreaterThan(1);
        assertThat(baked.atlas.regions().values().stream()
                        .anyMatch(region -> region.rotation() != SpriteRegion.Rotation.NONE))
                .isEqualTo(settings.contains("rotate"));
        sprites.forEach((name, image) -> Art.assertLooksSame(baked.pixels(name), image, name));
    }

    @Test
    void bytesDependOnNeitherThreadsNorHeap() throws Exception {
        for (int i = 0; i < 30; i++) {
            project.add(i + ".png", Art.noise(20 + i, 90 - i, i));
        }
        project.add(
                        "anim.ase",
                        AsepriteWriter.animation(Art.noise(30, 70, 1), Art.noise(30, 70, 2))
                                .toBytes())
                .set("threads=1 bleed")
                .bake();
        Map<String, String> expected = project.outputs();

        project.set("threads=7 heap=200000 force").bake();

        assertThat(project.outputs()).isEqualTo(expected);
    }

    @Test
    void trimKeepsAnOffCentreSpriteWhereItWas() throws Exception {
        project.add("a.png", Art.placed(Art.noise(3, 2, 1), 6, 1, 10, 8))
                .set("trim")
                .bake();

        assertThat(project.output("atlas.manifest"))
                .contains("sprite\ta\tpage=0\tx=1\ty=1\tw=3\th=2\tleft=6\ttop=1\tfullW=10\tfullH=8\n");
    }

    @Test
    void aBlankFrameKeepsItsPlaceAndItsFullSize() throws Exception {
        Baked baked = project.addAll("walk_0.png", "walk_2.png")
                .add("walk_1.png", new Image(9, 7))
                .set("trim")
                .baked();

        assertThat(baked.frames("walk")).containsExactly("walk_0", "walk_1", "walk_2");
        Art.assertSame(baked.pixels("walk_1"), new Image(9, 7), "the blank frame");
    }

    @Test
    void mergingComesAfterTrimmingAndEachNameKeepsItsOffsets() throws Exception {
        Image content = Art.noise(3, 3, 1);
        SpriteAtlas atlas = project.add("a.png", Art.placed(content, 0, 1, 8, 8))
                .add("b.png", Art.placed(content, 4, 2, 9, 9))
                .set("trim mergeDuplicates")
                .baked()
                .atlas;

        assertThat(atlas.regions().values())
                .extracting(SpriteRegion::x, SpriteRegion::y, SpriteRegion::left, SpriteRegion::fullWidth)
                .containsExactly(tuple(1, 1, 0, 8), tuple(1, 1, 4, 9));
    }

    @Test
    void imagesThatOnlyLookAlikeAreNotMerged() throws Exception {
        project.add("clear.png", Art.solid(2, 2, 0))
                .add("red.png", Art.solid(2, 2, HIDDEN_RED))
                .add("tall.png", Art.solid(1, 4, 0));
        project.add("plain.png", Art.noise(2, 2, 1))
                .add("extruded.png", Art.noise(2, 2, 1))
                .add("atlas.properties", "extruded.png/extrude=1");

        assertThat(project.set("mergeDuplicates").baked().atlas.regions().values())
                .map(region -> region.x() + "," + region.y())
                .doesNotHaveDuplicates();
    }

    @Test
    void paddingOfOneExtrudesOnePixelWithItsCorners() throws Exception {
        int r = Art.RED;
        int g = Art.GREEN;

        Art.assertSame(
                project.add("a.png", Art.of(2, r, g)).set("extrude=1").baked().slot("a", 1),
                Art.of(4, r, r, g, g, r, r, g, g, r, r, g, g),
                "the slot");
    }

    @Test
    void aTrimmedSideIsNotExtruded() throws Exception {
        int r = Art.RED;

        Art.assertSame(
                project.add("a.png", Art.of(2, 0, r))
                        .set("extrude=1 trim")
                        .baked()
                        .slot("a", 1),
                Art.of(3, 0, r, r, 0, r, r, 0, r, r),
                "the slot");
    }

    @Test
    void bleedColoursTransparentPixelsAndThePaddingAndLeavesAlphaAlone() throws Exception {
        Image slot = project.add("a.png", Art.of(3, Art.RED, 0, Art.BLUE))
                .set("bleed")
                .baked()
                .slot("a", 1);

        Art.assertSame(
                slot.crop(new Box(0, 1, 5, 1)),
                Art.of(5, HIDDEN_RED, Art.RED, Image.rgba(127, 0, 127, 0), Art.BLUE, Image.rgba(0, 0, 255, 0)),
                "the middle row");
    }

    @Test
    void premultiplyingRoundsAndIsRecorded() throws Exception {
        Baked baked = project.add("a.png", Art.of(2, Image.rgba(255, 101, 1, 128), HIDDEN_RED))
                .set("premultiplyAlpha filter=linear")
                .baked();

        assertThat(baked.pixels("a").pixels()).containsExactly(Image.rgba(128, 51, 1, 128), 0);
        assertThat(project.output("atlas.manifest")).contains("\tpma=true\tfilter=linear\n");
    }

    @Test
    void aPivotIsInPixelsOfTheUntrimmedSprite() throws Exception {
        project.add("a.png", Art.placed(Art.noise(1, 1, 1), 2, 2, 5, 10))
                .set("trim pivot=0.3333333,1.0")
                .bake();

        assertThat(project.output("atlas.manifest")).contains("\tpivot=1.666666,10\n");
    }

    @Test
    void mipmapsDoNotDarkenEdges() {
        assertThat(Mipmaps.halve(Art.of(2, Art.RED, 0, 0, 0), false).pixels())
                .containsExactly(Image.rgba(255, 0, 0, 64));
        assertThat(Mipmaps.halve(Art.of(2, Art.RED, 0, 0, 0), true).pixels()).containsExactly(Image.rgba(64, 0, 0, 64));
        assertThat(Mipmaps.halve(Art.of(3, 0, 0, Art.BLUE), false).pixels()).containsExactly(Image.rgba(0, 0, 255, 85));
        assertThat(Mipmaps.levels(64, 20)).isEqualTo(7);
    }
}
