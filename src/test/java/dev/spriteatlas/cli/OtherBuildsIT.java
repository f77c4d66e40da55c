package dev.spriteatlas.cli;

import static org.assertj.core.api.Assertions.assertThat;

import dev.spriteatlas.graphics.geometry.Box;
import dev.spriteatlas.graphics.image.Image;
import dev.spriteatlas.runtime.SpriteRegion;
import dev.spriteatlas.testing.Art;
import dev.spriteatlas.testing.Child;
import dev.spriteatlas.testing.Cli;
import dev.spriteatlas.testing.Fixture;
import dev.spriteatlas.testing.VirtualScreen;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import org.junit.jupiter.api.Tag;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

/** The example for LÖVE. */
class OtherBuildsIT {
    private static final int GRASS = Image.rgba(106, 190, 48, 255);

    @TempDir
    private Path folder;

    private Fixture example(String name) throws IOException {
        return Fixture.copyOf("examples/" + name, folder);
    }

    @Test
    @Tag("gl")
    void loveDrawsTheTemplatesLuaPixelForPixel() throws Exception {
        Fixture game = example("love");
        String name = "pole\" .. error() .. '\\\u00E9";
        Image pole = Art.placed(Art.opaqueNoise(70, 5, 1), 2, 3, 75, 9);
        game.write("art/" + name + ".png", pole);
        Child.run(Cli.in(
                game.base(),
                "pack art game/gfx --templates=atlas.lua.mustache --trim --algorithm=tight --rotate --maxWidth=64"));
        assertThat(game.atlas("game/gfx", "atlas").atlas.region(name).rotation())
                .isNotEqualTo(SpriteRegion.Rotation.NONE);
        game.replace(
                "game/main.lua",
                "love.graphics.scale(3)",
                "sprites.draw([[" + name + "]], 0, 0) love.graphics.scale(3)");

        try (VirtualScreen screen = new VirtualScreen(folder);
                Child love = new Child(screen.attach(
                        new ProcessBuilder("love", "game").directory(game.base().toFile())))) {
            love.await("the first frame", () -> screen.count(GRASS) > 1000);
            Image shown = screen.capture();
            Files.write(Path.of("target", "love.png"), Art.png(shown));

            Box content = new Box(2, 3, 70, 5);
            Box window = new Box((shown.width() - 720) / 2, (shown.height() - 288) / 2, 720, 288);
            Art.assertSame(shown.crop(window).crop(content), pole.crop(content), name);
        }
    }
}
