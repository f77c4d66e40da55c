package dev.spriteatlas.pack.preview;

import static org.assertj.core.api.Assertions.assertThat;

import dev.spriteatlas.graphics.image.Image;
import dev.spriteatlas.testing.Art;
import dev.spriteatlas.testing.AsepriteWriter;
import dev.spriteatlas.testing.Child;
import dev.spriteatlas.testing.Cli;
import dev.spriteatlas.testing.Folders;
import dev.spriteatlas.testing.InProject;
import dev.spriteatlas.testing.Lettered;
import dev.spriteatlas.testing.OddFiles;
import dev.spriteatlas.testing.TestProject;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.nio.file.attribute.FileTime;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.stream.IntStream;
import org.junit.jupiter.api.Tag;
import org.junit.jupiter.api.Test;

/** Lays out art for the tests in src/test/browser/preview, which use the preview in a browser as an artist would. */
@Tag("browser")
class PreviewIT extends InProject {
    private static final String HOSTILE_NAME = "x</script><!--<script>injected=1</script> \"q\" \u00E9";

    @Test
    void theBrowserTestsPass() throws Exception {
        project.from(project.base.resolve("art"));
        for (int i = 0; i < 116; i++) {
            project.add("fx/snowball_" + i + ".png", Art.opaqueNoise(6 + i % 5, 7, i));
            project.add("crowd/walker" + i / 2 + "_" + i % 2 + ".png", Art.opaqueNoise(9, 9 + i % 3, 200 + i));
        }
        for (int i = 0; i < 40; i++) {
            project.add("long/run_" + i + ".png", Art.opaqueNoise(30, 30, 400 + i));
        }
        for (String twin : List.of("twins/a", "twins/b", "twins/c")) {
            project.add(twin + ".png", Art.opaqueNoise(90, 90, 1));
        }
        project.add("pole.png", Art.placed(Art.opaqueNoise(150, 5, 2), 2, 3, 155, 9))
                .add("ring.png", Art.placed(Art.opaqueNoise(4, 4, 2), 0, 0, 60, 60))
                .add("bumps.png", Art.solid(16, 16, Art.RED))
                .add("bumps_n.png", Art.solid(16, 16, Art.GREEN))
                .add("panel.9.png", Art.ninePatch("..###...", ".##.....", "........", "........"))
                .add(HOSTILE_NAME + ".png", Art.opaqueNoise(5, 5, 3))
                .add("atlas.properties", "ring.png/trim=false");
        Image[] frames = IntStream.range(0, 3)
                .mapToObj(i -> Art.placed(Art.opaqueNoise(30, 7, i), i, 2, 40, 10))
                .toArray(Image[]::new);
        project.add(
                "hero.aseprite",
                AsepriteWriter.animation(frames)
                        .tag("swing", 0, 2, 3, 3)
                        .slice("feet", 2, 0, 0, 0, 20, 10, 10, 10)
                        .toBytes());

        addShapedArt();
        project.from(project.base.resolve("lettered")).add("score.png", Art.opaqueNoise(24, 10, 1));
        project.from(project.base.resolve("fonts"))
                .add("score.png", Art.opaqueNoise(24, 10, 1))
                .add("ui.ttf", Lettered.dejaVuSans())
                .add("heart.png", Art.solid(8, 8, Image.rgba(255, 0, 0, 255)))
                .add(
                        "atlas.properties",
                        "score.png/grid=8x10\nscore.png/glyphs=\"012\"\nui.ttf/fontSizes=14\nui.ttf/characters=ascii\nui.ttf/glyph.U+2764=heart");

        List<String> command =
                new ArrayList<>(List.of("node", "--test", "--test-concurrency=1", "--test-reporter=spec"));
        Folders.files(Path.of("src/test/browser/preview")).stream()
                .map(Path::toString)
                .filter(file -> file.endsWith(".test.js"))
                .forEach(command::add);
        ProcessBuilder tests = new ProcessBuilder(command);
        tests.environment().putAll(Map.of("PROJECT", project.base.toString(), "ATLAS_JAR", Cli.JAR.toString()));

        assertThat(Child.run(tests)).contains("fail 0").doesNotContain("pass 0");
    }

    private void addShapedArt() throws IOException {
        Image sheet = Art.opaqueNoise(48, 24, 1);
        project.from(project.base.resolve("shaped"))
                .add("hero.png", sheet)
                .add("tiles.png", Art.opaqueNoise(160, 100, 2))
                .add("plain.png", Art.placed(Art.opaqueNoise(10, 6, 3), 4, 2, 20, 12))
                .add("panel.png", Art.opaqueNoise(10, 10, 7))
                .add("car.png", Art.opaqueNoise(20, 12, 4))
                .add("both.png", Art.opaqueNoise(12, 8, 5))
                .add("both@2x.png", Art.opaqueNoise(24, 16, 6))
                .add("layered.psd", OddFiles.psd(sheet, true))
                .add("drawn.svg", """
<svg xmlns="http://www.w3.org/2000/svg" width="16" height="8">
<rect width="8" height="8" fill="#f00"/><rect x="8" width="8" height="8" fill="#00f"/></svg>""")
                .add(
                        "film.aseprite",
                        AsepriteWriter.animation(Art.solid(16, 8, Art.RED), Art.solid(16, 8, Art.GREEN))
                                .toBytes())
                .add("first.png", Art.solid(16, 8, Art.RED))
                .add("second.png", Art.solid(16, 8, Art.GREEN))
                .add(
                        "skin.atlas",
                        "first.png\nsize: 16, 8\nok\nbounds: 1, 2, 3, 4\n\nsecond.png\nsize: 16, 8\n<b>no\nbounds: 5, 1, 6, 7\n")
                .add("atlas.properties", """
hero.png/cells=4x2
hero.png/animations=idle:row0, attack:5-7
hero.png/region.face=14, 2, 6, 5
                        hero_6/slice.fist=8, 2, 10, 4
hero.png/copy.{file}-left=flip x
tiles.png/grid=4x4
                        hero.png/pivot=3px,9px
                        car.png/copy.wreck=flip y, turn 270
                        panel.png/split=3, 3, 3, 3
car.png/edit=crop 2 1 16 10, turn 90, outline 1 000000
layered.psd/cells=2x1
drawn.svg/cells=2x1
film.aseprite/region.head=1, 1, 4, 4
film.aseprite/region.tail=9, 2, 5, 5
""");
    }

    @Test
    void aRebuildMakesOnlyThePictureOfTheChangedSource() throws Exception {
        addTwoSheets().bake();
        assertThat(pictures()).hasSize(2);
        for (Path picture : pictures()) {
            Files.setLastModifiedTime(picture, FileTime.fromMillis(0));
        }

        project.add("b.png", Art.noise(8, 8, 3)).bake();

        assertThat(pictures())
                .hasSize(2)
                .filteredOn(picture -> picture.toFile().lastModified() == 0)
                .singleElement()
                .satisfies(picture -> Art.assertSame(Art.read(picture), Art.noise(8, 8, 1), "the unchanged source"));
    }

    @Test
    void aRebuildWithDamagedPicturesEqualsACleanBuild() throws Exception {
        addTwoSheets().bake();
        Files.writeString(pictures().get(0), "damaged");
        Files.delete(pictures().get(1));
        project.add("plain.png", Art.noise(5, 5, 4)).bake();
        Map<String, String> rebuilt = project.results();

        Folders.delete(project.base.resolve("target"));
        project.bake();

        assertThat(rebuilt).containsKey("atlas/atlas.html").isEqualTo(project.results());
    }

    @Test
    void aBakeWithoutThePreviewMakesNoPictures() throws Exception {
        addTwoSheets().set("preview=false").bake();

        assertThat(project.stateDirectory().resolve("preview-pictures")).doesNotExist();
    }

    private TestProject addTwoSheets() throws IOException {
        return project.set("preview")
                .add("a.png", Art.noise(8, 8, 1))
                .add("b.png", Art.noise(8, 8, 2))
                .add("plain.png", Art.noise(5, 5, 5))
                .add("atlas.properties", "a.png/cells=2x2\na.png/copy.left=flip x\nb.png/region.top=0, 0, 8, 4");
    }

    private List<Path> pictures() throws Exception {
        return Folders.files(project.stateDirectory().resolve("preview-pictures"));
    }
}
