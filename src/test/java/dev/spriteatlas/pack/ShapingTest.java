package dev.spriteatlas.pack;

import static org.assertj.core.api.Assertions.assertThat;

import dev.spriteatlas.graphics.image.Image;
import dev.spriteatlas.runtime.SpriteArea;
import dev.spriteatlas.runtime.SpriteRegion;
import dev.spriteatlas.testing.Art;
import dev.spriteatlas.testing.AsepriteWriter;
import dev.spriteatlas.testing.Baked;
import dev.spriteatlas.testing.InProject;
import java.util.Arrays;
import java.util.function.IntBinaryOperator;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.Arguments;
import org.junit.jupiter.params.provider.MethodSource;
import org.junit.jupiter.params.provider.ValueSource;

/** Regions, edits and copies. The expected pixels are worked out here, one by one. */
class ShapingTest extends InProject {
    private static final Image PICTURE = Art.noise(12, 8, 1);

    private Baked baked(String lines) throws Exception {
        project.add("atlas.properties", lines);
        assertThat(project.warnings()).isEmpty();
        return project.baked();
    }

    private static Image drawn(int width, int height, IntBinaryOperator pixel) {
        Image image = new Image(width, height);
        Arrays.setAll(image.pixels(), i -> pixel.applyAsInt(i % width, i / width));
        return image;
    }

    private static String place(SpriteArea area) {
        return area.x() + "," + area.y() + "," + area.width() + "," + area.height();
    }

    @Test
    void regionsTakeThePlaceOfTheWholeAndKeepTheirCase() throws Exception {
        project.add("ui/items.png", PICTURE);
        Baked baked = baked("items.png/region.Logo=1, 2, 5, 4\nITEMS.png/Region.gems/red = 6px 0px 6px 8px");
        assertThat(baked.atlas.regions()).containsOnlyKeys("ui/items/Logo", "ui/items/gems/red");
        Art.assertSame(baked.pixels("ui/items/Logo"), drawn(5, 4, (x, y) -> PICTURE.get(x + 1, y + 2)), "Logo");
    }

    @Test
    void numberedRegionsFormAnAnimationAndRegionsOfFramesOneEach() throws Exception {
        project.add("a.png", PICTURE)
                .add(
                        "b.ase",
                        AsepriteWriter.animation(PICTURE, Art.noise(12, 8, 2)).toBytes());
        Baked baked = baked("a.png/region.run_1=0,0,2,2\na.png/region.run_2=2,0,2,2\nb.ase/region.head=0,0,3,3");
        assertThat(baked.frames("a/run")).containsExactly("a/run_1", "a/run_2");
        assertThat(baked.frames("b/head")).containsExactly("b/head_0", "b/head_1");
    }

    static Stream<Arguments> steps() {
        return Stream.of(
                Arguments.of("turn 90", drawn(8, 12, (x, y) -> PICTURE.get(y, 7 - x)), "6.0,3.0", "3,1,3,4"),
                Arguments.of("Turn 180", drawn(12, 8, (x, y) -> PICTURE.get(11 - x, 7 - y)), "9.0,6.0", "7,3,4,3"),
                Arguments.of("turn 270", drawn(8, 12, (x, y) -> PICTURE.get(11 - y, x)), "2.0,9.0", "2,7,3,4"),
                Arguments.of("flip x", drawn(12, 8, (x, y) -> PICTURE.get(11 - x, y)), "9.0,2.0", "7,2,4,3"),
                Arguments.of("flip  Y,", drawn(12, 8, (x, y) -> PICTURE.get(x, 7 - y)), "3.0,6.0", "1,3,4,3"),
                Arguments.of(
                        "crop 1, 1, 6, 5, flip x",
                        drawn(6, 5, (x, y) -> PICTURE.get(6 - x, y + 1)),
                        "4.0,1.0",
                        "2,1,4,3"));
    }

    @ParameterizedTest
    @MethodSource("steps")
    void thePivotAndSlicesFollowThePixels(String steps, Image expected, String pivot, String slice) throws Exception {
        project.add("car.png", PICTURE);
        Baked baked = baked("pivot=3px, 2px\ncar/slice.box=1,2,4,3\nedit=" + steps);
        SpriteRegion car = baked.atlas.region("car");
        Art.assertSame(baked.pixels("car"), expected, steps);
        assertThat(car.pivotX() + "," + car.pivotY()).isEqualTo(pivot);
        assertThat(place(car.slice("box").orElseThrow())).isEqualTo(slice);
    }

    @Test
    void splitMakesANinePatchThatIsNotTrimmedAndWhoseBordersTurn() throws Exception {
        project.add("panel.png", Art.placed(Art.noise(8, 8, 1), 2, 2, 12, 14));
        SpriteRegion panel = baked("trim=true\nsplit=1, 2, 3, 4\npad=4,3,2,1\nedit=turn 90")
                .atlas
                .region("panel");
        assertThat(panel.width()).isEqualTo(14);
        assertThat(panel.split().orElseThrow()).containsExactly(4, 3, 1, 2);
        assertThat(panel.pad().orElseThrow()).containsExactly(1, 2, 4, 3);
    }

    @Test
    void sixDigitsKeepAlphaAndEightDoNot() throws Exception {
        int faintRed = Image.rgba(255, 0, 0, 9);
        project.add("a.png", Art.of(4, Art.RED, faintRed, Art.BLUE, Image.rgba(0, 0, 255, 9)));
        Art.assertSame(
                baked("edit=recolor #FF0000 00ff00, recolor 0000ff09 01020304").pixels("a"),
                Art.of(4, Art.GREEN, Image.rgba(0, 255, 0, 9), Art.BLUE, Image.rgba(1, 2, 3, 4)),
                "a");
    }

    @Test
    void anOutlineGrowsTheSpriteAndMovesItsPivot() throws Exception {
        project.add("dot.png", Art.of(1, Art.RED));
        Baked baked = baked("pivot=0.5,1\nedit=outline 1 000000");
        Art.assertSame(
                baked.pixels("dot"), Art.of(3, 0, Art.BLACK, 0, Art.BLACK, Art.RED, Art.BLACK, 0, Art.BLACK, 0), "dot");
        assertThat(baked.atlas.region("dot").pivotY()).isEqualTo(2);
    }

    @Test
    void aCopyHasTheCellsAndNamedLinesOfItsFile() throws Exception {
        project.add("hero.png", Art.of(3, Art.RED, Art.BLUE, Art.RED));
        Baked baked = baked("""
        hero.png/cells=3x1
        hero.png/animations=attack:1-2
        hero/attack/repeat=1
        hero-green/attack/frameDuration=30
        hero.png/copy.{file}-green=recolor ff0000 00ff00
        """);
        assertThat(baked.frames("hero-green/attack")).containsExactly("hero-green_1", "hero-green_2");
        assertThat(baked.atlas.animation("hero-green/attack").repeat()).isEqualTo(1);
        assertThat(baked.atlas.animation("hero-green/attack").durationMillis()).isEqualTo(60);
        assertThat(baked.atlas.animation("hero/attack").durationMillis()).isEqualTo(200);
        assertThat(baked.pixels("hero-green_2").pixels()).containsExactly(Art.GREEN);
        assertThat(baked.pixels("hero_2").pixels()).containsExactly(Art.RED);
    }

    @Test
    void aFileThatIsCopiedTenWaysIsDecodedOnce() throws Exception {
        project.add("a.png", Art.solid(64, 64, Art.RED)).set("scales=1,2 heap=3000000");
        project.add(
                "atlas.properties",
                IntStream.range(0, 10)
                        .mapToObj(i -> "copy.a-" + i + "=recolor ff0000 00000" + i)
                        .collect(Collectors.joining("\n")));
        Bake bake = Interference.none(project);
        bake.run(false);
        assertThat(bake.filesRead()).isEqualTo(1);
        assertThat(project.baked().atlas.regions()).hasSize(11);
    }

    @Test
    void linesCountThePixelsOfTheSmallestArtAndEditsComeBeforeScaling() throws Exception {
        Image large = Art.noise(24, 16, 2);
        project.add("a.png", PICTURE).add("a@2x.png", large).set("scales=1,2");
        baked("a.png/region.b=2,1,4,3\nedit=flip x\na/b/pivot=1px,1px");
        Baked twice = new Baked(project.classes(), "atlas@2x");
        Art.assertSame(twice.pixels("a/b"), drawn(8, 6, (x, y) -> large.get(11 - x, y + 2)), "a/b");
        assertThat(twice.atlas.region("a/b").pivotX()).isEqualTo(6);
    }

    @Test
    void aNormalMapTurnsItsDirectionsAndKeepsItsColours() throws Exception {
        int pointingRight = Image.rgba(255, 128, 128, 255);
        project.add("a.png", Art.of(2, pointingRight, Art.BLUE))
                .add("a_n.png", Art.of(2, pointingRight, pointingRight))
                .set("normalMapSuffix=_n");
        SpriteRegion a =
                baked("a.png/edit=turn 90, recolor ff8080 000000").atlas.region("a");
        assertThat(Art.read(project.classes().resolve("atlas_n.png")).get(a.x(), a.y() + 1))
                .isEqualTo(Image.rgba(128, 0, 128, 255));
    }

    @Test
    void oneRunNamesEveryBadLineWithItsPlace() throws Exception {
        project.addAll("a.png", "b.png", "c.png", "d.png", "e.png", "f.png", "walk_0.png", "walk_1.png");
        project.add("atlas.properties", """
        a.png/region.far=2, 2, 3, 1
        b.png/edit=rotate 90
        walk/frameDuration=60, 60, 120
        c.png/copy.d=flip x
        e.png/split=2,2,1,1
        f.png/edit=crop 0 0 5 5
        b.png/region=0,0,1,1
        b.png/pivot=4px,0.5
        """);
        assertThat(project.failure())
                .contains("it is 4x4, and does not hold region.far=2, 2, 3, 1 (src/main/sprites/atlas.properties:1)")
                .contains("atlas.properties:2   edit has the step \"rotate 90\"")
                .contains(
                        "has 2 frames for the 3 times of frameDuration=60, 60, 120 (src/main/sprites/atlas.properties:3)")
                .contains("c.png (its copy in src/main/sprites/atlas.properties:4)")
                .contains("no middle between the borders of split=2,2,1,1 (src/main/sprites/atlas.properties:5)")
                .contains("does not hold the crop in edit=crop 0 0 5 5 (src/main/sprites/atlas.properties:6)")
                .contains("atlas.properties:7   region needs a name after a dot")
                .contains("px after both numbers or after neither");
    }

    @Test
    void aColourThatOccursNowhereIsNamedWithItsPresentLine() throws Exception {
        project.add("a.png", Art.of(1, Art.RED)).add("b.png", Art.of(1, Art.BLUE));
        String line = "edit=recolor ff0000 000000, recolor 123456 000000";
        project.add("atlas.properties", line).bake();
        assertThat(project.add("atlas.properties", "\n" + line).warnings())
                .singleElement()
                .asString()
                .contains("The colour 123456 occurs in no sprite", "atlas.properties:2");
    }

    @Test
    void aCopyMayBeNamedAsAFileIs() throws Exception {
        project.addAll("a.png").add("ok.9.png", Art.ninePatch(".#.", ".#.", "...", "..."));
        assertThat(baked("a.png/copy.{file}-red.PNG=\nok.9.png/copy.no.9.png=")
                        .atlas
                        .regions())
                .containsOnlyKeys("a", "a-red", "ok", "no");
    }

    @Test
    void aCopyThatCannotBeMadeIsNamed() throws Exception {
        project.addAll("a.png").add("atlas.properties", "a.png/copy.b=\nb.png/copy.c=flip x");
        assertThat(project.warnings()).singleElement().asString().contains("atlas.properties:2", "does nothing");
        assertThat(project.add("atlas.properties", "a.png/copy.../b=").failure())
                .contains("atlas.properties:1", "in its file's folder");
    }

    @Test
    void copiesOfNumberedFilesFormAnAnimationOrSayWhyNot() throws Exception {
        project.addAll("walk_1.png", "walk_2.png", "tree.png");
        assertThat(baked("copy.left/{file}=flip x\nwalk_1.png/copy.icon=").frames("left/walk"))
                .containsExactly("left/walk_1", "left/walk_2");
        assertThat(project.add("atlas.properties", "copy.{file}-left=flip x").warnings())
                .singleElement()
                .asString()
                .contains("atlas.properties:1) copies the frames of walk,");
    }

    @ParameterizedTest
    @ValueSource(strings = {"4, 0, 2, 2", "0, 4, 2, 2", "-2, 0, 2, 2", "0, -2, 2, 2"})
    void aSliceMayReachOutOfItsSpriteButNotLieWhollyOutside(String outside) throws Exception {
        project.addAll("a.png")
                .add("atlas.properties", "a/slice.fist=3, -1, 5, 2")
                .bake();

        assertThat(project.add("atlas.properties", "a/slice.fist=" + outside).failure())
                .contains("a sprite of 4x4 has no pixel in slice.fist=" + outside
                        + " (src/main/sprites/atlas.properties:1)");
    }
}
