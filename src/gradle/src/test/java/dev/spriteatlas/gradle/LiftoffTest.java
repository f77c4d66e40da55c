package dev.spriteatlas.gradle;

import static org.assertj.core.api.Assertions.assertThat;
import static org.gradle.testkit.runner.TaskOutcome.FROM_CACHE;
import static org.gradle.testkit.runner.TaskOutcome.UP_TO_DATE;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

class LiftoffTest {
    private static final String BLOCK = """
            atlas {
                pack { sourceDirectory = rootProject.file('art'); into = 'gfx'; javaClass = 'game.Sprites' }
                assets { directories.from(rootProject.file('levels')) }
            }
            """;

    @TempDir
    private Path folder;

    /** Each module applies its own plugins, and the list of assets is made while the build is configured. */
    private Build liftoff(boolean inRoot) throws IOException {
        Build game = Build.of(
                folder.resolve("game"), inRoot ? "plugins { id 'dev.spriteatlas' }\n" + BLOCK : "", "core", "lwjgl3");
        game.write(
                "core/build.gradle",
                inRoot ? "plugins { id 'java' }" : "plugins { id 'java'; id 'dev.spriteatlas' }\n" + BLOCK);
        game.write("lwjgl3/build.gradle", """
                plugins { id 'application' }
                dependencies { implementation project(':core') }
                sourceSets.main.resources.srcDirs += ['../assets']
                application.mainClass = 'game.Main'
                run.workingDir = '../assets'
                tasks.register('generateAssetList') { file('../assets/assets.txt').text = 'too early' }
                processResources.dependsOn 'generateAssetList'
                """);
        game.write("core/src/main/java/game/Main.java", """
                package game;
                import java.nio.file.*;
                public class Main {
                    public static void main(String[] arguments) throws Exception {
                        String level = Files.readString(Path.of("maps/cave.txt"));
                        System.out.println(Sprites.HERO + " in " + level);
                        if (level.equals("first")) {
                            Files.writeString(Path.of("../levels/maps/cave.txt"), "second");
                            Thread.sleep(60_000);
                        }
                    }
                }
                """);
        game.paint("art/hero.png", 1);
        game.write("levels/maps/cave.txt", "first");
        game.write("assets/gfx/by hand.txt", "mine");
        return game;
    }

    @ParameterizedTest
    @ValueSource(booleans = {true, false})
    void outputsReachTheAssetsAndTheirListAndACleanRemovesOnlyThem(boolean inRoot) throws IOException {
        Build game = liftoff(inRoot);
        String project = inRoot ? ":" : ":core:";

        game.run("jar", "--build-cache");

        assertThat(game.text("assets/assets.txt").lines())
                .containsExactly(
                        "gfx/atlas.atlas", "gfx/atlas.manifest", "gfx/atlas.png", "gfx/by hand.txt", "maps/cave.txt");
        assertThat(game.text("assets/.gitignore").lines())
                .contains("/.gitignore", "/gfx/atlas.png", "/maps/cave.txt")
                .noneMatch(line -> line.contains("hand"));
        assertThat(game.jar("lwjgl3/build/libs/lwjgl3.jar"))
                .contains("gfx/atlas.png", "assets.txt")
                .doesNotContain(".gitignore");
        assertThat(game.jar("core/build/libs/core.jar"))
                .contains("game/Sprites.class")
                .doesNotContain("gfx/atlas.png");
        assertThat(game.run("jar", "--build-cache")
                        .task(project + "copyAtlasToAssets")
                        .getOutcome())
                .isEqualTo(UP_TO_DATE);

        game.run("cleanPackAtlas", "cleanCopyAtlasToAssets", "clean");
        assertThat(game.filesIn("assets")).containsExactlyInAnyOrder("gfx/by hand.txt", "assets.txt");
        assertThat(game.path("assets/maps")).doesNotExist();

        assertThat(game.run("clean", "jar", "--build-cache")
                        .task(project + "packAtlas")
                        .getOutcome())
                .isEqualTo(FROM_CACHE);
        assertThat(game.run("run").getOutput())
                .containsSubsequence("hero in first", "Restarting the game", "hero in second");
    }

    @Test
    void theCopiesStayOursWhenGradlesFolderIsDeleted() throws IOException {
        Build game = liftoff(true);
        game.write("levels/old [1].txt", "old");
        game.run("copyAtlasToAssets");

        game.delete(".gradle/atlas");
        game.delete("levels/old [1].txt");
        game.paint("art/hero.png", 2);
        game.write("levels/new.txt", "new");
        game.run("copyAtlasToAssets");
        assertThat(game.path("assets/old [1].txt")).doesNotExist();
        assertThat(game.text("assets/.gitignore").lines()).contains("/new.txt");
        assertThat(game.text("assets/.gitignore")).doesNotContain(folder.toString());

        game.delete(".gradle/atlas");
        game.write("assets/new.txt", "edited");
        game.run("clean");
        assertThat(game.filesIn("assets")).containsExactlyInAnyOrder("gfx/by hand.txt", "new.txt", "assets.txt");
    }

    @Test
    void aFileOfTheUsersThatEqualsABakedOneStaysTheirs() throws IOException {
        Build game = liftoff(true);
        game.write("assets/maps/cave.txt", "first");

        game.run("copyAtlasToAssets");
        assertThat(game.text("assets/.gitignore")).doesNotContain("cave");

        game.run("clean");
        assertThat(game.text("assets/maps/cave.txt")).isEqualTo("first");
    }

    @Test
    void noFileOfTheUsersIsReplacedOrRemoved() throws IOException {
        Build game = liftoff(true);
        game.write("assets/.gitignore", "mine");
        game.write("assets/gfx/atlas.png", "mine");
        assertThat(game.failure("copyAtlasToAssets")).containsSubsequence("in the way", "assets/gfx/atlas.png");

        Files.delete(game.path("assets/gfx/atlas.png"));
        game.run("jar");
        assertThat(game.jar("lwjgl3/build/libs/lwjgl3.jar")).noneMatch(name -> name.startsWith("."));
        game.delete(".gradle/atlas");
        game.write("assets/maps/cave.txt", "edited");
        assertThat(game.failure("copyAtlasToAssets")).containsSubsequence("assets/maps/cave.txt", "-Patlas.force");
        game.run("copyAtlasToAssets", "-Patlas.force");
        assertThat(game.text("assets/maps/cave.txt")).isEqualTo("first");

        game.write("assets/maps/cave.txt", "edited");
        assertThat(game.run("clean").getOutput()).contains("assets/maps/cave.txt is no longer written");
        assertThat(game.text("assets/maps/cave.txt") + game.text("assets/.gitignore"))
                .isEqualTo("editedmine");

        game.write("build.gradle", "plugins { id 'dev.spriteatlas' }\natlas { assets { directories.from 'assets' } }");
        assertThat(game.failure("copyAtlasToAssets")).contains("would lie among the sources");
        game.run("clean");
        assertThat(game.filesIn("assets")).contains("gfx/by hand.txt", "maps/cave.txt");
    }
}
