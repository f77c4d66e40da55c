package dev.spriteatlas.cli;

import static org.assertj.core.api.Assertions.assertThat;

import dev.spriteatlas.graphics.image.Image;
import dev.spriteatlas.testing.Art;
import dev.spriteatlas.testing.Child;
import dev.spriteatlas.testing.Fixture;
import java.io.File;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import org.junit.jupiter.api.Tag;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

/** Installs the npm package into the examples for Vite, and runs the tests of src/test/browser/vite on them. */
@Tag("browser")
class ViteIT {
    @TempDir
    private Path folder;

    @Test
    void pixi() throws Exception {
        Fixture game = installed("pixi-vite");

        assertThat(Child.run(new ProcessBuilder("npx", "--no", "--", "atlas", "--version")
                        .directory(game.base().toFile())))
                .contains(System.getProperty("it.pluginVersion"));
        passes("plugin.test.js", game);
        passes("game.test.js", game);
    }

    @Test
    void phaser() throws Exception {
        passes("game.test.js", installed("phaser-vite"));
    }

    private Fixture installed(String example) throws Exception {
        Files.write(folder.resolve("repainted.png"), Art.png(Art.solid(16, 16, Image.rgba(250, 3, 201, 255))));
        Fixture game = Fixture.copyOf("examples/" + example, folder);
        for (String file : List.of("package.json", "package-lock.json")) {
            game.replace(
                    file, "../../target", Path.of("target").toAbsolutePath().toString());
        }
        Child.run(new ProcessBuilder("npm", "ci", "--no-audit", "--no-fund")
                .directory(game.base().toFile()));
        return game;
    }

    private static void passes(String tests, Fixture game) throws Exception {
        ProcessBuilder node = new ProcessBuilder("node", "--test", "--test-reporter=tap", "vite/" + tests);
        node.environment().put("VITE_PROJECT", game.base().toString());
        assertThat(Child.run(node.directory(new File("src/test/browser")))).contains("# fail 0");
    }
}
