package dev.spriteatlas.cli;

import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;
import static org.junit.jupiter.api.Assumptions.assumeTrue;

import dev.spriteatlas.graphics.image.Image;
import dev.spriteatlas.testing.Art;
import dev.spriteatlas.testing.Child;
import dev.spriteatlas.testing.Cli;
import dev.spriteatlas.testing.Fixture;
import dev.spriteatlas.testing.Folders;
import dev.spriteatlas.testing.VirtualScreen;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import org.junit.jupiter.api.Tag;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

/** The Gradle plugin beside the other faces, and its example on a screen. {@code src/gradle} has its own tests too. */
@Tag("slow")
class GradleIT {
    private static final int GRASS = Image.rgba(106, 190, 48, 255);
    private static final int MAGENTA = Image.rgba(250, 3, 201, 255);
    private static final String PLUGIN = Path.of("src/gradle").toAbsolutePath().toString();

    @TempDir
    private Path folder;

    private static ProcessBuilder gradle(Fixture game, String... tasks) {
        String launcher = System.getProperty("gradle", "");
        assumeTrue(!launcher.isEmpty(), "Skipped: -Dgradle=FILE is not set; see CONTRIBUTING.md");
        ProcessBuilder gradle = new ProcessBuilder(launcher, "--no-daemon", "--console=plain", "--warning-mode=fail");
        gradle.command().addAll(List.of(tasks));
        gradle.environment().put("JAVA_HOME", System.getProperty("java.home"));
        return gradle.directory(game.base().toFile());
    }

    @Test
    @Tag("gl")
    void theExampleShowsARepaintInPlaceAndRestartsForANewSize() throws Exception {
        Fixture game = Fixture.copyOf("examples/gradle-libgdx", folder);
        game.replace("settings.gradle", "../../src/gradle", PLUGIN);

        try (VirtualScreen screen = new VirtualScreen(folder);
                Child run = new Child(screen.attach(gradle(game, "clean", "run")))) {
            run.await("the first frame", () -> screen.count(GRASS) > 1000);
            game.write("art/world/ground.png", Art.solid(16, 16, MAGENTA));
            run.await("the new colour", () -> screen.count(MAGENTA) > 10_000);
            assertThat(run.output()).doesNotContain("Restarting");

            game.write("art/world/ground.png", Art.solid(16, 32, MAGENTA));
            run.await("the new size", () -> screen.count(MAGENTA) > 60_000);
            run.awaitOutput("Restarting the game");
        }
    }

    @Test
    void mavenGradleAndTheCommandLineGiveTheSameBytesAndWarnings() throws Exception {
        Fixture game = Fixture.copyOf("examples/starter-base", folder);
        game.write("src/main/sprites/more/atlas.properties", "nothing.png/trim=true".getBytes(UTF_8));
        game.write("src/main/assets/odd.mp3", "this is text, and no sound".getBytes(UTF_8));
        game.write("pom.xml", Files.readAllBytes(Path.of("examples/hello/pom.xml")));
        game.write("settings.gradle", ("pluginManagement { includeBuild '" + PLUGIN + "' }").getBytes(UTF_8));
        game.write(
                "build.gradle",
                "plugins { id 'dev.spriteatlas' }; atlas { pack { formats = ['libgdx']; trim = true }; assets {} }"
                        .getBytes(UTF_8));

        String gradle = Child.run(gradle(game, "packAtlas"));
        String maven = Child.run(
                Child.maven(game.base(), "atlas:pack", "atlas:assets", "-Datlas.formats=libgdx", "-Datlas.trim"));
        String command = Child.run(Cli.in(game.base(), "pack src/main/sprites out --formats=libgdx --trim"))
                + Child.run(Cli.in(game.base(), "assets src/main/assets out --formats=libgdx"));

        var expected = Folders.hashes(game.path("target/classes"));
        assertThat(expected).containsKeys("atlas.atlas", "levels/meadow.tmx");
        assertThat(Folders.hashes(game.path("build/generated-resources/atlas"))).isEqualTo(expected);
        assertThat(Folders.hashes(game.path("out"))).containsAllEntriesOf(expected);
        assertThat(warningsIn(maven, "[WARNING] "))
                .hasSize(2)
                .isEqualTo(warningsIn(gradle, "warning: "))
                .isEqualTo(warningsIn(command, "warning: "));
    }

    private static List<String> warningsIn(String log, String mark) {
        return log.lines()
                .filter(line -> line.startsWith(mark))
                .map(line -> line.substring(mark.length()))
                .toList();
    }
}
