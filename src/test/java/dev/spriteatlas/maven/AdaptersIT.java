package dev.spriteatlas.maven;

import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;

import dev.spriteatlas.graphics.image.Image;
import dev.spriteatlas.testing.Art;
import dev.spriteatlas.testing.Child;
import dev.spriteatlas.testing.Fixture;
import dev.spriteatlas.testing.VirtualScreen;
import java.io.IOException;
import java.nio.file.Path;
import java.util.List;
import org.junit.jupiter.api.Tag;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

/** Each drawing class, in its real library, against a picture put together from the sources. */
@Tag("gl")
class AdaptersIT {
    @Test
    void eachDrawsTheSourcesWithTrimRotationPivotFlipVariantAndPatch(@TempDir Path folder) throws Exception {
        Fixture game = Fixture.copyOf("src/test/projects/adapters", folder);
        Image expected = addSources(game);

        String output;
        try (VirtualScreen screen = new VirtualScreen(folder)) {
            output = Child.run(screen.attach(Child.maven(game.base(), "atlas:run")));
        }

        assertThat(game.text("target/classes/cw.manifest")).contains("rotate=cw");
        assertThat(game.text("target/classes/ccw.manifest")).contains("rotate=ccw");
        for (String atlas : List.of("cw", "cw@2x", "ccw")) {
            for (String adapter : List.of("java2d", "libgdx", "javafx")) {
                String picture = atlas + "." + adapter + ".png";
                Art.assertLooksSame(Art.read(game.path("target/" + picture)), expected, picture);
            }
        }
        assertThat(output.lines().filter(line -> line.contains("Drawing a placeholder")))
                .hasSize(9);
    }

    private static Image addSources(Fixture game) throws IOException {
        Image pole = Art.placed(Art.opaqueNoise(5, 66, 1), 2, 1, 10, 70);
        Image first = Art.placed(Art.opaqueNoise(7, 9, 2), 1, 3, 12, 14);
        Image second = Art.placed(Art.opaqueNoise(8, 6, 3), 4, 2, 12, 14);
        Image panel = Art.ninePatch("..#...", "...#..", "......", "......");
        game.write("src/main/sprites/pole.png", pole);
        game.write("src/main/sprites/walk_0.png", first);
        game.write("src/main/sprites/walk_1.png", second);
        game.write("src/main/sprites/panel.9.png", panel);
        game.write("src/main/sprites/atlas.properties", "walk*/pivot=0.25,1\nresample=nearest".getBytes(UTF_8));

        Image scene = new Image(128, 128);
        scene.paste(pole, 2, 2);
        scene.paste(second, 40 - 3, 30 - 14);
        for (int i = 0; i < 12 * 14; i++) {
            scene.set(80 + 3 - 1 - i % 12, 30 - 14 + i / 12, first.get(i % 12, i / 12));
        }
        for (int i = 0; i < 40 * 20; i++) {
            scene.set(
                    30 + i % 40,
                    50 + i / 40,
                    panel.get(1 + unstretched(i % 40, 40, 2), 1 + unstretched(i / 40, 20, 3)));
        }
        scene.paste(Art.solid(16, 16, Image.rgba(255, 0, 255, 255)), 100, 100);
        return scene;
    }

    /** The panel is 6 pixels each way, of which one stretches. */
    private static int unstretched(int place, int length, int stretching) {
        return place < stretching ? place : Math.max(stretching, 6 - (length - place));
    }
}
