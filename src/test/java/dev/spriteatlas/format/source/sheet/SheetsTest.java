package dev.spriteatlas.format.source.sheet;

import static org.assertj.core.api.Assertions.assertThat;

import dev.spriteatlas.graphics.geometry.Box;
import dev.spriteatlas.graphics.geometry.Rotation;
import dev.spriteatlas.graphics.image.Image;
import dev.spriteatlas.graphics.image.Transforms;
import dev.spriteatlas.runtime.SpriteRegion;
import dev.spriteatlas.testing.Art;
import dev.spriteatlas.testing.AsepriteWriter;
import dev.spriteatlas.testing.Baked;
import dev.spriteatlas.testing.Descriptions;
import dev.spriteatlas.testing.Folders;
import dev.spriteatlas.testing.InProject;
import dev.spriteatlas.testing.TestProject;
import java.io.IOException;
import java.nio.charset.StandardCharsets;
import java.nio.file.Files;
import java.util.List;
import java.util.Map;
import java.util.concurrent.Callable;
import java.util.stream.Stream;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.Arguments;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.MethodSource;

class SheetsTest extends InProject {
    private final Image sheet = Art.noise(8, 4, 1);

    @BeforeEach
    void addImage() throws IOException {
        project.add("ui/s.png", sheet).set("alsoRead=sheets");
    }

    static Stream<Arguments> syntaxes() {
        return Stream.of(
                Arguments.of("atlas", Descriptions.LIBGDX_LEGACY, Rotation.CW),
                Arguments.of("json", Descriptions.JSON, Rotation.CCW),
                Arguments.of("xml", Descriptions.STARLING, Rotation.CCW),
                Arguments.of("ATLAS.TXT", Descriptions.LIBGDX_LEGACY, Rotation.CW),
                Arguments.of("plist", Descriptions.PLIST, Rotation.CCW));
    }

    @ParameterizedTest
    @MethodSource("syntaxes")
    void eachRegionIsASpriteAsItWasBeforeTrimmingAndRotation(String extension, String text, Rotation back)
            throws Exception {
        Baked baked = project.add("ui/kit." + extension, text).baked();

        assertThat(baked.atlas.regions()).containsOnlyKeys("ui/kit/a", "ui/kit/walk_7");
        assertThat(baked.frames("ui/kit/walk")).containsExactly("ui/kit/walk_7");
        Art.assertSame(
                baked.pixels("ui/kit/a"),
                Art.placed(Transforms.rotate(sheet.crop(new Box(1, 1, 3, 2)), back), 1, 0, 4, 5),
                "a");
        assertThat(project.output("atlas.manifest").contains("pivot=2,5"))
                .isEqualTo(!text.equals(Descriptions.LIBGDX_LEGACY));
        assertThat(project.output("atlas.manifest").contains("split=1,1,0,2")).isEqualTo(!text.startsWith("<"));
    }

    @ParameterizedTest
    @MethodSource("syntaxes")
    void isReadAsWindowsToolsSaveIt(String extension, String text) throws Exception {
        project.add("ui/kit." + extension, text).bake();
        Map<String, String> outputs = project.outputs();

        project.add("ui/kit." + extension, ("\uFEFF" + text.replace("\n", "\r\n")).getBytes(StandardCharsets.UTF_16LE))
                .bake();

        assertThat(project.outputs()).isEqualTo(outputs);
    }

    @Test
    void asepritesJsonGivesTimesTagsSlicesAndText() throws Exception {
        Baked baked = project.add("ui/hero.json", Descriptions.ASEPRITE)
                .set("sequenceSeparators=any")
                .baked();

        assertThat(baked.atlas.animations()).containsOnlyKeys("ui/hero", "ui/hero/swing");
        assertThat(project.output("atlas.manifest"))
                .contains(
                        "animation\tui/hero/swing\tdirection=pingpong\trepeat=3\tdata=whoosh\nframe\tui/hero/s 0\tms=80\nframe\tui/hero/s 1\tms=120\n");
        SpriteRegion second = baked.atlas.region("ui/hero/s 1");
        assertThat(List.of(second.pivotX(), second.pivotY(), second.userData()))
                .isEqualTo(List.of(2f, 4f, List.of("hit")));
        assertThat(baked.atlas.region("ui/hero/s 0").slices()).isEmpty();
    }

    @ParameterizedTest
    @CsvSource({"libgdx,true", "pixi,true", "phaser,false"})
    void eachOfOurOwnExportsGivesBackEveryPixelAndName(String format, boolean rotate) throws Exception {
        TestProject old = new TestProject(elsewhere)
                .set("algorithm=tight trim mergeDuplicates maxWidth=64 maxHeight=64 pivot=0.5,1 rotate=" + rotate);
        for (int i = 0; i < 24; i++) {
            old.add(
                    "props/p" + i + ".png",
                    Art.placed(Art.noise(4 + 2 * (i % 20), 44 - 2 * (i % 20), i % 20), i % 3, 2, 50, 48));
        }
        old.addAll("walk_1.png", "walk_02.png")
                .add("blank.png", new Image(4, 4))
                .add("panel.9.png", Art.ninePatch(".#..", ".#", "....", ".."));
        old.add(
                "hero.ase",
                AsepriteWriter.animation(Art.noise(6, 4, 1), Art.noise(6, 4, 2))
                        .tag("wave", 0, 1, 0, 0)
                        .toBytes());
        Baked before = old.set("formats=" + format).baked();
        assertThat(before.atlas.pages()).hasSizeGreaterThan(2);
        assertThat(old.output("atlas.manifest").contains("rotate=")).isEqualTo(rotate);

        Baked after = project.from(old.classes()).set("partName={part}").baked();

        assertThat(after.atlas.regions().keySet())
                .isEqualTo(before.atlas.regions().keySet());
        before.atlas.regions().forEach((name, region) -> {
            Art.assertSame(after.pixels(name), before.pixels(name), name);
            assertThat(after.atlas.region(name))
                    .usingRecursiveComparison()
                    .comparingOnlyFields("pivot", "split")
                    .isEqualTo(region);
        });
        assertThat(after.frames("walk")).isEqualTo(before.frames("walk"));
        if (!format.equals("phaser")) {
            assertThat(after.frames("hero/wave")).isEqualTo(before.frames("hero/wave"));
            assertThat(after.atlas.animation("hero/wave").durationMillis()).isEqualTo(150);
        }
    }

    @Test
    void savingTheImageOrTheDescriptionGivesWhatACleanBuildGives() throws Exception {
        project.add("ui/kit.json", Descriptions.JSON).bake();
        List<Callable<?>> saves = List.of(
                () -> project.add("ui/kit.json", Descriptions.JSON.replace("\"x\": 5", "\"x\": 4")),
                () -> project.add("ui/s.png", Art.noise(8, 4, 2)),
                () -> Files.move(project.sprite("ui/kit.json"), project.sprite("ui/new.json")),
                () -> Files.deleteIfExists(project.sprite("ui/new.json")));

        for (Callable<?> save : saves) {
            Map<String, String> before = project.outputs();
            save.call();
            project.bake();
            TestProject clean = new TestProject(elsewhere)
                    .withSettingsOf(project)
                    .from(project.sprites())
                    .set("force");
            clean.bake();
            assertThat(project.outputs()).isEqualTo(clean.outputs()).isNotEqualTo(before);
        }
    }

    @Test
    void aLineMayNameTheImageOrTheDescription() throws Exception {
        project.add("ui/s.json", Descriptions.JSON)
                .add("atlas.properties", "s.png/alsoRead=sheets\ns.json/partName={part}")
                .set("alsoRead=none");

        assertThat(project.baked().atlas.regions()).containsOnlyKeys("a", "walk_7");
    }

    @Test
    void withoutSheetsNoDescriptionIsRead() throws Exception {
        project.add("ui/s.json", Descriptions.JSON.substring(0, 200))
                .add("ui/b.atlas", "x")
                .add("ui/c.xml", Descriptions.STARLING)
                .set("alsoRead=none");

        assertThat(project.warnings()).isEmpty();
        assertThat(project.baked().atlas.regions()).containsOnlyKeys("ui/s");
    }

    @Test
    void everyMistakeNamesItsFileAndLineInOneRunAndNothingIsLost() throws Exception {
        project.bake();
        Map<String, String> before = project.outputs();
        Folders.write(project.sprite("../outside.png"), Art.png(sheet));
        project.add("ui/far.json", Descriptions.JSON.replace("\"x\": 5", "\"x\": 6"))
                .add("ui/lost.atlas", Descriptions.LIBGDX_LEGACY.replace("s.png", "../../outside.png"))
                .add("ui/cut.json", Descriptions.JSON.substring(0, 200))
                .add(
                        "ui/word.atlas",
                        Descriptions.LIBGDX_LEGACY.replace("xy: 1,", "xy: one,").replace("size: 3, 3", "size: -3, 3"))
                .add("ui/short.plist", Descriptions.PLIST.replace("{{5,0},{3,3}}", "{5,0}"))
                .add(
                        "ui/entity.xml",
                        Descriptions.STARLING.replace(
                                "<TextureAtlas ", "<!DOCTYPE a [<!ENTITY e SYSTEM \"s.png\">]><TextureAtlas "));

        assertThat(project.failure().replaceAll(" {2,}", " "))
                .contains(
                        "it is 8x4, and has 1 region outside it: src/main/sprites/ui/far.json:4 \"walk_7\" (3x3 at 6,0)",
                        "lost.atlas:2 its image \"../../outside.png\" is missing",
                        "cut.json:3 it is not valid JSON",
                        "word.atlas:5 in \"a\", xy is \"one\"; expected a number",
                        "word.atlas:12 \"walk_7\" is -3x3; expected no negative size",
                        "short.plist:9 frame is \"{5,0}\"; expected 4 numbers",
                        "entity.xml:2 it declares an XML entity");
        assertThat(project.outputs()).isEqualTo(before);
    }

    @ParameterizedTest
    @CsvSource(delimiter = '|', textBlock = """
        s.json  | {"frames": [    | {"frame": {}},
        s.xml   | <TextureAtlas>  | <SubTexture x>
        s.atlas | s.png           | ~a~bounds:
        """)
    void tooManyRegionsAreRefusedBeforeAnyIsParsed(String file, String start, String brokenRegion) throws Exception {
        project.set("alsoRead=sheets")
                .addAll("s.png")
                .add(file, start + brokenRegion.replace('~', '\n').repeat(200_001));

        assertThat(project.failure()).contains("1 problem", file, "it gives 200001 sprites; the limit is 200000");
    }
}
