package dev.spriteatlas.maven;

import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;

import dev.spriteatlas.graphics.image.Image;
import dev.spriteatlas.testing.Art;
import dev.spriteatlas.testing.Child;
import dev.spriteatlas.testing.Fixture;
import dev.spriteatlas.testing.VirtualScreen;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.Collections;
import java.util.List;
import org.junit.jupiter.api.Tag;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

/** FXGL's textures of a trimmed and rotated atlas with two pages, against pictures put together from the sources. */
@Tag("gl")
class FxglSpritesIT {
    private static final int SIDE = 64;
    private static final Image POLE = Art.placed(Art.opaqueNoise(5, 40, 1), 2, 1, 10, 44);

    /** The last is too large to share a page with the pole. */
    private static final List<Image> FRAMES = List.of(
            Art.placed(Art.opaqueNoise(7, 9, 2), 1, 3, 12, 14),
            Art.placed(Art.opaqueNoise(8, 6, 3), 4, 2, 12, 14),
            Art.opaqueNoise(40, 28, 4));

    @TempDir
    private Path folder;

    @Test
    void spritesAreDrawnAsTheirSourcesAndFollowSaves() throws Exception {
        Fixture game = Fixture.copyOf("src/test/projects/fxgl", folder);
        game.write("src/main/sprites/pole.png", POLE);
        for (String name : List.of("walk", "fall", "odd")) {
            for (int index = 0; index < FRAMES.size(); index++) {
                game.write("src/main/sprites/" + name + "_" + index + ".png", FRAMES.get(index));
            }
        }
        game.write("src/main/sprites/atlas.properties", """
                walk/frameDuration=60, 20, 150
                walk/direction=pingpong
                fall/repeat=2
                fall/direction=reverse
                fall_*.png/pivot=0.25,1
                odd/frameDuration=301, 199, 500
                """.getBytes(UTF_8));
        try (VirtualScreen screen = new VirtualScreen(folder);
                Child run = new Child(screen.attach(Child.maven(game.base(), "atlas:run")))) {
            run.awaitOutput("Shown: ");
            assertThat(run.output()).contains("a pole of 10.0, and the same channel: true", " ffff00ff");
            assertThat(game.text("target/classes/cw.manifest")).contains("rotate=cw", "cw-2.png");
            assertThat(game.text("target/classes/ccw.manifest")).contains("rotate=ccw");
            for (String atlas : List.of("cw", "ccw")) {
                assertFilm(game, atlas + ".pole", List.of(POLE), false);
                assertFilm(game, atlas + ".walk", film(0, 6, 1, 2, 2, 15, 1, 2), false);
                assertFilm(game, atlas + ".fall", film(2, 10, 1, 10, 0, 10, 2, 10, 1, 10, 0, 50), true);
                assertFilm(game, atlas + ".odd", film(0, 30, 1, 20, 2, 50), false);
            }

            game.write("src/main/sprites/pole.png", Art.solid(10, 44, Art.GREEN));
            game.write("src/main/sprites/walk_0.png", Art.solid(12, 14, Art.BLUE));
            run.awaitOutput("Shown: ff00ff00 ff0000ff");
            assertThat(run.output()).doesNotContain("Restarting");

            game.write("src/main/sprites/pole.png", Art.solid(11, 44, Art.RED));
            run.awaitOutput("a pole of 11.0");
            assertThat(run.output()).contains("pole changed in a way that cannot be painted in place");
        }
    }

    /** Takes pairs of a frame and for how many pictures it shows, and repeats them for a hundred pictures. */
    private static List<Image> film(int... framesAndCounts) {
        List<Image> pictures = new ArrayList<>();
        for (int at = 0; pictures.size() < 100; at = (at + 2) % framesAndCounts.length) {
            pictures.addAll(Collections.nCopies(framesAndCounts[at + 1], FRAMES.get(framesAndCounts[at])));
        }
        return pictures;
    }

    private static void assertFilm(Fixture game, String name, List<Image> sprites, boolean hasPivot) throws Exception {
        Image expected = new Image(SIDE, SIDE * sprites.size());
        for (int index = 0; index < sprites.size(); index++) {
            Image sprite = sprites.get(index);
            int left = 20 - (hasPivot ? sprite.width() / 4 : 0);
            int top = 20 - (hasPivot ? sprite.height() : 0);
            for (int y = Math.max(0, -top); y < sprite.height(); y++) {
                for (int x = 0; x < sprite.width(); x++) {
                    expected.set(left + x, SIDE * index + top + y, sprite.get(x, y));
                }
            }
        }
        for (int at = 0; at < expected.pixels().length; at++) {
            expected.pixels()[at] |= Image.OPAQUE;
        }
        Art.assertSame(Art.read(game.path("target/" + name + ".png")), expected, name);
    }
}
