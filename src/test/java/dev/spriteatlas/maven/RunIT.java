package dev.spriteatlas.maven;

import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;

import dev.spriteatlas.store.publish.BuildLock;
import dev.spriteatlas.testing.Art;
import dev.spriteatlas.testing.Child;
import dev.spriteatlas.testing.Fixture;
import dev.spriteatlas.testing.LiveGame;
import dev.spriteatlas.testing.RecordedLog;
import dev.spriteatlas.testing.TestProject;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.regex.Pattern;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Tag;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

/** A real {@code mvn atlas:run}, and what must not end it or outlive it. */
@Tag("slow")
class RunIT {
    private Fixture game;

    @BeforeEach
    void copyGame(@TempDir Path folder) throws IOException {
        game = LiveGame.in(folder);
    }

    @Test
    void nothingThatIsSavedEndsTheGameAndAKilledBuildDoes() throws Exception {
        LiveGame.lengthenClassPath(game);
        ProcessBuilder command =
                Child.maven(game.base(), "atlas:run", "-Datlas.maxWidth=8192", "-Datlas.maxHeight=8192");
        command.environment().put("MAVEN_OPTS", "-Xmx256m");
        try (Child run = new Child(command)) {
            run.awaitOutput("hero is 4 wide");
            game.write("src/main/sprites/atlas.properties", "%regex[(a]/trim=true".getBytes(UTF_8));
            run.awaitOutput("atlas.properties:1   has the pattern %regex[(a]");
            game.write("src/main/sprites/tree.png", Art.noise(3, 3, 1));
            run.awaitOutput("Still cannot rebuild atlas");

            Files.move(game.write("huge.png", Art.solid(4500, 4500, Art.RED)), game.path("src/main/sprites/huge.png"));
            game.write("src/main/sprites/atlas.properties", "bleed=true".getBytes(UTF_8));
            run.await(
                    "the file and the cause",
                    () -> Pattern.compile("huge.png .*raise -Xmx")
                            .matcher(run.output())
                            .find());
            Files.delete(game.path("src/main/sprites/huge.png"));

            LiveGame.assertFollowsSaves(game, run);
            LiveGame.assertClassPathWasLong(run);
            assertThat(run.output()).doesNotContain("game over", "Restarting");
            run.process.destroyForcibly();
            run.awaitLateOutput("game over");
        }
    }

    @Test
    @SuppressWarnings("try") // The lock is only held.
    void theGameEndsAtOnceWhenTheBuildIsStoppedInALongBake() throws Exception {
        try (Child run = new Child(Child.maven(game.base(), "atlas:run"))) {
            run.awaitOutput("hero is 4 wide");
            // A bake that waits for its lock lasts as long as the test likes.
            try (BuildLock lock = BuildLock.acquire(new TestProject(game.base()).stateDirectory(), new RecordedLog())) {
                game.write("src/main/sprites/hero.png", Art.noise(5, 4, 1));
                run.awaitOutput("Waiting for another build");
                run.process.destroy();
                run.awaitOutput("game over");
            }
            run.awaitLateOutput("Baked target/classes/atlas.png: 1 sprite, 1 page (8x8), 65.6%");
        }
    }

    @Test
    void onAssetChangeRestartsOnceForEachSaveThatIsBuilt() throws Exception {
        try (Child run = new Child(Child.maven(game.base(), "atlas:run", "-Datlas.onAssetChange=restart"))) {
            run.awaitOutput("hero is 4 wide");
            game.write("src/main/sprites/hero.png", "no picture".getBytes(UTF_8));
            run.awaitOutput("Could not rebuild atlas");
            assertThat(run.output()).doesNotContain("Restarting");

            game.write("src/main/sprites/hero.png", Art.noise(5, 4, 1));
            run.await("a second start", () -> count("class path of", run) == 2);
            Files.createDirectories(game.path("src/main/resources"));
            Files.move(game.write("title.txt", "two".getBytes(UTF_8)), game.path("src/main/resources/title.txt"));
            run.await("a third start", () -> count("class path of", run) == 3);

            game.write("quit", new byte[0]);
            assertThat(run.exitStatus()).isZero();
            assertThat(run.output().lines().filter(line -> line.contains("Restarting")))
                    .containsExactly(
                            "[INFO] Restarting the game, since a save has changed atlas.",
                            "[INFO] Restarting the game, since a save has changed the resources.");
        }
    }

    private static long count(String text, Child run) throws IOException {
        return run.output().lines().filter(line -> line.contains(text)).count();
    }
}
