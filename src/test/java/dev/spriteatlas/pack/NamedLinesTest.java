package dev.spriteatlas.pack;

import static org.assertj.core.api.Assertions.assertThat;

import dev.spriteatlas.runtime.SpriteAnimation;
import dev.spriteatlas.runtime.SpriteAtlas;
import dev.spriteatlas.runtime.SpriteRegion;
import dev.spriteatlas.testing.Art;
import dev.spriteatlas.testing.AsepriteWriter;
import dev.spriteatlas.testing.InProject;
import java.util.List;
import java.util.stream.IntStream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.ValueSource;

/** Lines of atlas.properties whose patterns name a sprite or an animation. */
class NamedLinesTest extends InProject {
    private static List<Integer> times(SpriteAnimation animation) {
        return IntStream.range(0, animation.frames().size())
                .mapToObj(animation::frameMillis)
                .toList();
    }

    @Test
    void oneSheetHasALoopingIdleAndASingleAttack() throws Exception {
        project.add("actors/hero.png", Art.noise(20, 4, 1)).add("actors/atlas.properties", """
        hero.png/cells=5x1
        hero.png/animations=idle:0-1, attack:2-4
        hero/attack/repeat=1
        hero/attack/frameDuration=60, 60, 120
        hero/idle/direction=pingpong
        hero_3/slice.Fist=1, 1, 2, 3
        hero/attack/pivot=2px,4px
        """);
        assertThat(project.warnings()).isEmpty();
        SpriteAtlas atlas = project.baked().atlas;
        assertThat(atlas.animation("actors/hero/attack").repeat()).isEqualTo(1);
        assertThat(times(atlas.animation("actors/hero/attack"))).containsExactly(60, 60, 120);
        assertThat(atlas.animation("actors/hero/idle").repeat()).isZero();
        assertThat(atlas.animation("actors/hero/idle").direction()).isEqualTo(SpriteAnimation.Direction.PINGPONG);
        assertThat(atlas.regions().values().stream()
                        .filter(region -> region.slice("Fist").isPresent())
                        .map(SpriteRegion::name))
                .containsExactly("actors/hero_3");
        assertThat(atlas.regions().values().stream().filter(SpriteRegion::hasPivot))
                .hasSize(3);
    }

    @Test
    void aLineThatNamesAnAnimationWinsOverTheSourceAndOneThatNamesTheFileDoesNot() throws Exception {
        project.add(
                "a.ase",
                AsepriteWriter.animation(Art.noise(4, 4, 1), Art.noise(4, 4, 2)).toBytes());
        List<Integer> own = times(project.baked().atlas.animation("a"));
        assertThat(times(project.add("atlas.properties", "a.ase/frameDuration=7")
                        .baked()
                        .atlas
                        .animation("a")))
                .isEqualTo(own);
        assertThat(times(project.add("atlas.properties", "a/frameDuration=7")
                        .baked()
                        .atlas
                        .animation("a")))
                .containsExactly(7, 7);
        assertThat(times(project.add("atlas.properties", "a_1/frameDuration=7")
                        .baked()
                        .atlas
                        .animation("a")))
                .containsExactly(own.get(0), 7);
    }

    @Test
    void numberedFilesTakeAListOfTimes() throws Exception {
        project.addAll("run_1.png", "run_2.png", "run_10.png")
                .add("atlas.properties", "run_*.png/frameDuration=10 20 30");
        assertThat(times(project.baked().atlas.animation("run"))).containsExactly(10, 20, 30);
    }

    @ParameterizedTest
    @CsvSource(delimiter = '|', textBlock = """
        run/atack/repeat=1 | matches no file, folder, sprite or animation, so the line does nothing. The nearest name is run/attack.
        run/attack_1/repeat=1 | repeat is for animations, and that is a sprite.
        run/attack_1/colorKey=ff00ff | colorKey is for files, so write the file's name with its extension.
        """)
    void aLineThatDoesNothingSaysWhy(String line, String warning) throws Exception {
        project.addAll("run/attack_1.png").add("atlas.properties", line);
        assertThat(project.warnings()).singleElement().asString().contains("atlas.properties:1", warning);
    }

    @Test
    void aLineForTheFilesOfAnotherExecutionIsNoMistake() throws Exception {
        project.addAll("ui/ok.png", "hero.png")
                .add("atlas.properties", "hero/attack/repeat=1")
                .set("includes=ui/**");
        assertThat(project.warnings()).isEmpty();
    }

    @ParameterizedTest
    @CsvSource(delimiter = '|', textBlock = """
        hero.png | hero.png/cells=2x1; animations=tired:0-1; copy.red=; hero/tired/repeat=1 | red/tired
        hero.still.png | stripSuffixes=.still; cells=2x1; copy.{file}-red=; hero/repeat=1 | hero-red
        a/hero.png | flattenPaths=true; cells=2x1; copy.left/b=; hero/repeat=1 | b
        hero.png | partName={part}-of-{file}; region.a=0,0,1,1; copy.o=; a-of-hero/pivot=0,0 | a-of-o
        a/walk_1.png | copy.left/{file}=; a/walk/repeat=1 | a/left/walk
        walk/1.png walk/2.png | sequenceSeparators=folder; copy.left/{file}=; walk/repeat=1 | walk/left
        """)
    void aCopyTakesTheNamedLinesOfItsFileWhateverItIsCalled(String file, String lines, String inCopy) throws Exception {
        SpriteAtlas atlas = project.addAll(file.split(" "))
                .add("atlas.properties", lines.replace(';', '\n'))
                .baked()
                .atlas;
        assertThat(atlas.region(inCopy).hasPivot() || atlas.animation(inCopy).repeat() == 1)
                .isTrue();
    }

    @Test
    void aCopyOfASheetTakesTheLinesThatNameItsRegions() throws Exception {
        project.addAll("image.png")
                .add(
                        "skin.xml",
                        "<TextureAtlas imagePath='image.png'><SubTexture name='ok' x='0' y='0' width='2' height='2'/></TextureAtlas>")
                .add("atlas.properties", "alsoRead=sheets\nskin.xml/copy.dark=flip x\nskin/ok/pivot=0,0");
        assertThat(project.baked().atlas.region("dark/ok").hasPivot()).isTrue();
    }

    @ParameterizedTest
    @ValueSource(strings = {"fx/1.png", "1.png", "h.png", "hero.gif"})
    void aFileThatIsLeftOutHidesNoMistakeInOtherNames(String file) throws Exception {
        project.addAll("hero.png", file).add("atlas.properties", file + "/exclude=true\nhero/atack/repeat=1");
        assertThat(project.warnings()).singleElement().asString().contains("atlas.properties:2");
    }

    @Test
    void aLineForASheetOfAnotherExecutionIsNoMistake() throws Exception {
        project.addAll("ui/ok.png", "image.png")
                .add("skin.atlas", "image.png")
                .add("atlas.properties", "skin/run/repeat=1")
                .set("includes=ui/**");
        assertThat(project.warnings()).isEmpty();
    }

    @ParameterizedTest
    @ValueSource(strings = {"hero", "twin.png"})
    void aPivotInPixelsWithoutItsUnitIsNamed(String pattern) throws Exception {
        project.addAll("hero.png").add("atlas.properties", "copy.twin=\n" + pattern + "/pivot=44, 65");
        assertThat(project.warnings()).singleElement().asString().contains("atlas.properties:2) lies far outside");
    }
}
