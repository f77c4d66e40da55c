package dev.spriteatlas.pack.preview;

import static org.assertj.core.api.Assertions.assertThat;

import dev.spriteatlas.graphics.image.Image;
import dev.spriteatlas.testing.Art;
import dev.spriteatlas.testing.AsepriteWriter;
import dev.spriteatlas.testing.Child;
import dev.spriteatlas.testing.Cli;
import dev.spriteatlas.testing.Folders;
import dev.spriteatlas.testing.InProject;
import java.nio.file.Path;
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
}
