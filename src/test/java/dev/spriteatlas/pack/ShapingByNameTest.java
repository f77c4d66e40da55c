package dev.spriteatlas.pack;

import static org.assertj.core.api.Assertions.assertThat;

import dev.spriteatlas.graphics.geometry.Box;
import dev.spriteatlas.graphics.image.Image;
import dev.spriteatlas.graphics.image.Orientation;
import dev.spriteatlas.runtime.SpriteFont;
import dev.spriteatlas.runtime.SpriteRegion;
import dev.spriteatlas.testing.Art;
import dev.spriteatlas.testing.AsepriteWriter;
import dev.spriteatlas.testing.Baked;
import dev.spriteatlas.testing.InProject;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

/** Lines that change, copy or drop one sprite or animation of a file. */
class ShapingByNameTest extends InProject {
    private static final Image FIRST = Art.noise(4, 6, 1);
    private static final Image SECOND = Art.noise(4, 6, 2);
    private static final Orientation MIRROR = new Orientation(false, true, false);

    private Baked strip(String lines) throws Exception {
        Image strip = Art.noise(16, 6, 3);
        strip.paste(FIRST, 0, 0);
        strip.paste(SECOND, 4, 0);
        project.add("a.png", strip)
                .add("atlas.properties", "a.png/cells=4x1\na.png/animations=walk:0-1, hit:1-2\n" + lines);
        assertThat(project.warnings()).isEmpty();
        return project.baked();
    }

    @Test
    void oneLayerIsTurnedAndAnotherIsCopied() throws Exception {
        project.add(
                "two.ase",
                new AsepriteWriter(4, 6)
                        .layer("red")
                        .layer("blue")
                        .cel(0, 0, 0, FIRST)
                        .cel(1, 0, 0, SECOND)
                        .toBytes());
        project.add("atlas.properties", "two.ase/explode=layers\ntwo/red/copy.red-left=flip x\ntwo/blue/edit=turn 90");

        assertThat(project.warnings()).isEmpty();
        Baked baked = project.baked();
        assertThat(baked.atlas.regions()).containsOnlyKeys("two/red", "two/red-left", "two/blue");
        Art.assertLooksSame(baked.pixels("two/red"), FIRST, "red");
        Art.assertLooksSame(baked.pixels("two/red-left"), MIRROR.upright(FIRST), "its copy");
        Art.assertLooksSame(baked.pixels("two/blue"), new Orientation(true, true, false).upright(SECOND), "blue");
    }

    @Test
    void aDroppedSpriteLeavesItsAnimationsAndKeepsItsCopies() throws Exception {
        Baked baked = strip("a_1/copy.icon=flip x\na_1/exclude=true\na.png/copy.b=");

        assertThat(baked.atlas.regions()).containsOnlyKeys("a_0", "a_2", "a_3", "icon", "b_0", "b_1", "b_2", "b_3");
        assertThat(baked.frames("a/walk")).containsExactly("a_0");
        Art.assertSame(baked.pixels("icon"), MIRROR.upright(SECOND), "the copy");
    }

    @Test
    void anAnimationOfCopiedFramesIsChangedCopiedAndDroppedByItsName() throws Exception {
        project.add("walk_0.png", FIRST).add("walk_1.png", SECOND).add("atlas.properties", """
                walk_?/copy.left/{file}=flip x
                walk_?/copy.gone/{file}=flip y
                left/walk/edit=crop 0 0 4 3
                left/walk/copy.back=flip x
                gone/walk/exclude=true
                """);

        assertThat(project.warnings()).isEmpty();
        Baked baked = project.baked();
        assertThat(baked.atlas.animations()).containsOnlyKeys("walk", "left/walk", "left/back");
        assertThat(baked.atlas.regions())
                .containsOnlyKeys("walk_0", "walk_1", "left/walk_0", "left/walk_1", "left/back_0", "left/back_1");
        Image top = SECOND.crop(new Box(0, 0, 4, 3));
        Art.assertSame(baked.pixels("walk_1"), SECOND, "the original");
        Art.assertSame(baked.pixels("left/walk_1"), MIRROR.upright(top), "the copy");
        Art.assertSame(baked.pixels("left/back_1"), top, "the copy of the animation");
    }

    @Test
    void aDroppedAnimationTakesAlongOnlyItsOwnFrames() throws Exception {
        Baked baked = strip("a/hit/exclude=true");

        assertThat(baked.atlas.animations()).containsOnlyKeys("a", "a/walk");
        assertThat(baked.frames("a")).containsExactly("a_0", "a_1", "a_3");
    }

    @Test
    void aCopiedAnimationHasItsOwnFramesWithTheirTimesAndMarks() throws Exception {
        Baked baked = strip(
                "a/walk/frameDuration=30, 70\na_1/pivot=1px,0px\na/walk/copy.{file}-left=flip x\na/walk-left/repeat=2");

        assertThat(baked.frames("a/walk-left")).containsExactly("a/walk-left_0", "a/walk-left_1");
        Art.assertSame(baked.pixels("a/walk-left_1"), MIRROR.upright(SECOND), "a frame");
        assertThat(baked.atlas.region("a/walk-left_1").pivotX()).isEqualTo(3);
        assertThat(project.output("atlas.manifest"))
                .contains(
                        "animation\ta/walk-left\trepeat=2\nframe\ta/walk-left_0\tms=30\nframe\ta/walk-left_1\tms=70\n",
                        "animation\ta/walk\n");
    }

    @Test
    void anEditByNameTakesThePlaceOfTheFilesAndHoldsForItsCopies() throws Exception {
        Baked baked = strip("a.png/edit=turn 90\na_0/edit=none\na.png/copy.b=flip x");

        Art.assertSame(baked.pixels("a_0"), FIRST, "the cell");
        Art.assertSame(baked.pixels("b_0"), MIRROR.upright(FIRST), "its copy");
        assertThat(baked.atlas.region("b_1").width()).isEqualTo(6);
    }

    @Test
    void oneSpriteIsTrimmed() throws Exception {
        project.add("a.png", Art.placed(FIRST, 1, 1, 8, 8))
                .add("b.png", Art.placed(FIRST, 1, 1, 8, 8))
                .add("atlas.properties", "a/trim=true");

        assertThat(project.baked().atlas.regions().values())
                .extracting(SpriteRegion::width)
                .containsExactly(4, 8);
    }

    @Test
    void aSpriteIsTrimmedGivenAShadowAndSetOnACanvas() throws Exception {
        project.add("a.png", Art.placed(Art.of(2, Art.RED, Art.GREEN), 5, 3, 9, 9));
        project.add("atlas.properties", "a/edit=trim, shadow -1 2 000000, canvas 6, 5, bottom\na/pivot=5px,3px");

        Image expected = new Image(6, 5);
        expected.paste(Art.of(2, Art.RED, Art.GREEN), 2, 2);
        expected.paste(Art.solid(2, 1, Art.BLACK), 1, 4);
        Art.assertSame(project.baked().pixels("a"), expected, "the result");
        assertThat(project.output("atlas.manifest")).contains("pivot=2,2");
    }

    @Test
    void anOpaqueNormalMapIsTrimmedWithItsSprite() throws Exception {
        Image map = Art.opaqueNoise(9, 9, 4);
        project.add("a.png", Art.placed(Art.solid(2, 3, Art.RED), 5, 3, 9, 9)).add("a_n.png", map);
        project.add("atlas.properties", "a/edit=trim, canvas 2 3").set("normalMapSuffix=_n");

        SpriteRegion region = project.baked().atlas.region("a");
        Art.assertSame(
                Art.read(project.classes().resolve("atlas_n.png")).crop(new Box(region.x(), region.y(), 2, 3)),
                map.crop(new Box(5, 3, 2, 3)),
                "the map");
    }

    @ParameterizedTest
    @ValueSource(
            strings = {
                "a/edit=canvas 3 9",
                "a.png/cells=2x1\na.png/animations=attack:1-48",
                "a.png/region.x=0,0,9,9",
                "a/slice.x=9,9,1,1"
            })
    void aLineThatAsksTooMuchIsBlamed(String lines) throws Exception {
        assertThat(project.add("a.png", FIRST).add("atlas.properties", lines).failure())
                .contains(
                        "1 setting does not fit its art",
                        "atlas.properties:" + lines.lines().count())
                .doesNotContain("export");
    }

    @Test
    void aChangedPivotOrSliceDecodesNothing() throws Exception {
        strip("a_0/slice.fist=0,0,1,1\nedit=turn 90");
        project.add(
                "atlas.properties",
                "a.png/cells=4x1\na.png/animations=walk:0-1, hit:1-2\na_0/slice.fist=1,0,1,2\npivot=0,1\nedit=turn 90");

        assertThat(project.bake().summary()).contains("measured 0 files", "encoded 0 of");
        assertThat(project.output("atlas.manifest")).contains("slice\tfist\tx=4\ty=1\tw=2\th=1");
    }

    @Test
    void linesOfAnimationsAddUpAndAnyOtherRepeatIsNamed() throws Exception {
        assertThat(strip("A.png/animations=end:3").atlas.animations())
                .containsOnlyKeys("a", "a/walk", "a/hit", "a/end");

        assertThat(project.add("atlas.properties", "a.png/trim=true\n*.png/trim=true\na.png/trim=false")
                        .warnings())
                .singleElement()
                .asString()
                .contains("atlas.properties:3", "takes the place of", "atlas.properties:1");
    }

    @Test
    void aGridHasOtherGapsAcrossThanDown() throws Exception {
        Image sheet = new Image(2 + 4 + 1 + 4 + 2, 6 + 3 + 6);
        sheet.paste(FIRST, 2, 0);
        sheet.paste(SECOND, 7, 9);
        project.add("a.png", sheet).add("atlas.properties", "cells=2x2\ngridMargin=2x0\ngridSpacing=1x3");

        Art.assertSame(project.baked().pixels("a_0"), FIRST, "the first cell");
        Art.assertSame(project.baked().pixels("a_3"), SECOND, "the last cell");
    }

    @Test
    void aFontIsCopiedByTheRuleOfSprites() throws Exception {
        project.add("f.png", FIRST).add("s.png", FIRST);
        project.add(
                "atlas.properties",
                "f.png/cells=1x1\nf.png/glyphs=\"a\"\nf.png/copy.blue.png=shadow 1 1 000000\ns.png/copy.red.png=");

        assertThat(project.baked().atlas.regions()).containsOnlyKeys("f", "blue", "s", "red");
        assertThat(SpriteFont.names(project.baked().atlas)).containsExactly("blue", "f");
    }

    @Test
    void soundsAndMapsAmongTheSpritesGetOneHint() throws Exception {
        project.addAll("a.png").add("jump.wav", "RIFF").add("cave.tmx", "<map/>");

        assertThat(project.warnings()).isEmpty();
        assertThat(project.log.lines).singleElement().asString().contains("jump.wav", "cave.tmx", "the goal assets");
    }

    @Test
    void manyLinesThatMatchNothingAreCounted() throws Exception {
        project.addAll("a.png")
                .add(
                        "atlas.properties",
                        IntStream.range(0, 500)
                                .mapToObj(i -> "gone" + i + "/pivot=0,0\n")
                                .collect(Collectors.joining()));

        assertThat(project.warnings()).hasSize(11).last().asString().startsWith("490 more lines");
    }
}
