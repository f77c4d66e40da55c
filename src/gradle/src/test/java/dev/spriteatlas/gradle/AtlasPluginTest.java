package dev.spriteatlas.gradle;

import static org.assertj.core.api.Assertions.assertThat;
import static org.gradle.testkit.runner.TaskOutcome.FROM_CACHE;
import static org.gradle.testkit.runner.TaskOutcome.SUCCESS;
import static org.gradle.testkit.runner.TaskOutcome.UP_TO_DATE;
import static org.junit.jupiter.api.Assumptions.assumeFalse;

import java.io.File;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import org.gradle.testkit.runner.BuildResult;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

class AtlasPluginTest {
    private static final String OUTPUTS = "build/generated-resources/atlas";

    @TempDir
    private Path folder;

    private Build build(String script) throws IOException {
        return Build.of(folder.resolve("my gäme"), script);
    }

    @Test
    void withNoBlockTheSpritesReachTheJar() throws IOException {
        Build game = build(Build.PLUGINS);
        game.paint("src/main/sprites/hero.png", 1);

        assertThat(game.run("jar").getOutput()).contains("Baked " + OUTPUTS + "/atlas.png: 1 sprite");
        assertThat(game.jar("build/libs/game.jar")).contains("atlas.png", "atlas.manifest");

        BuildResult again = game.run("jar");
        assertThat(again.getOutput()).contains("Reusing configuration cache");
        assertThat(again.task(":packAtlas").getOutcome()).isEqualTo(UP_TO_DATE);
        assertThat(game.run("tasks").getOutput()).containsSubsequence("Atlas tasks", "packAtlas - Packs");
    }

    @Test
    void kotlinSetsEveryKindOfPropertyAndAnotherTaskMayMakeTheArt() throws IOException {
        Build game = build("""
                plugins { java; id("dev.spriteatlas") }
                val export = tasks.register<Sync>("export") { from("raw"); into(layout.buildDirectory.dir("art")) }
                atlas {
                    pack("ui") {
                        sourceDirectory.fileProvider(export.map { it.destinationDir })
                        formats = listOf("libgdx")
                        trim = true
                        padding = 3
                        scales = listOf(1, 0.5)
                        into = "gfx"
                        javaClass = "game.Ui"
                    }
                    assets { directories.from("levels", "more, levels") }
                }
                """);
        game.paint("raw/ok.png", 1);
        game.write("levels/one.txt", "1");
        game.write("more, levels/two.txt", "2");
        game.write("src/main/java/game/Main.java", "package game; class Main { String ok = Ui.OK; }");

        game.run("jar");

        assertThat(game.jar("build/libs/game.jar"))
                .contains("gfx/ui.atlas", "gfx/ui@0.5x.png", "one.txt", "two.txt", "game/Ui.class");
        assertThat(game.text(OUTPUTS + "/gfx/ui.atlas")).containsPattern("bounds: ?3, ?3, ?16, ?16");
    }

    @Test
    void anotherCheckoutTakesTheOutputsFromTheCacheAndLosesThemWithTheirSources() throws IOException {
        Build game = null;
        for (String checkout : new String[] {"one", "two"}) {
            game = Build.of(folder.resolve(checkout), Build.PLUGINS + "atlas { pack {}; assets {} }");
            game.paint("src/main/sprites/hero.png", 1);
            game.write("src/main/assets/old.txt", "old");
            game.write("src/main/assets/kept.txt", "kept");
            assertThat(game.pack()).isEqualTo(checkout.equals("one") ? SUCCESS : FROM_CACHE);
        }

        Files.delete(game.path("src/main/assets/old.txt"));
        assertThat(game.pack()).isEqualTo(SUCCESS);
        assertThat(game.filesIn(OUTPUTS)).containsExactlyInAnyOrder("atlas.png", "atlas.manifest", "kept.txt");

        game.write("build.gradle", Build.PLUGINS + "atlas { pack('new') {} }");
        game.pack();
        assertThat(game.filesIn(OUTPUTS)).containsExactlyInAnyOrder("new.png", "new.manifest");
    }

    @Test
    void everyFileThatAJobReadsIsAnInput() throws IOException {
        Build game = build(
                Build.PLUGINS + "atlas { ['a', 'b'].each { n -> pack(n) { sourceDirectory = file(n) } }; assets {} }");
        game.paint("a/x.png", 1);
        game.paint("b/x.png", 2);
        game.write("src/main/assets/read.me", "");
        game.pack();

        game.paint("a/x.png", 2);
        game.paint("b/x.png", 1);
        assertThat(game.pack()).as("art that has changed places").isEqualTo(SUCCESS);

        game.write("game.tiled-project", "{}");
        assertThat(game.pack()).as("Tiled's project").isEqualTo(SUCCESS);

        game.write("texts/de.txt", "a");
        game.write("a/atlas.properties", "charactersFrom = ../texts");
        game.pack();
        game.write("texts/de.txt", "b");
        assertThat(game.pack()).as("a file that a line names").isEqualTo(SUCCESS);
    }

    @Test
    void problemsFailTheBuildAndWarningsShowInAQuietOne() throws IOException {
        Build game = build(Build.PLUGINS + "atlas { pack { padding = -1 } }");
        game.paint("src/main/sprites/hero.png", 1);
        assertThat(game.failure("packAtlas")).containsSubsequence("What went wrong", "padding", "atlas block");

        game.write("build.gradle", Build.PLUGINS + "atlas { pack { into = '../..' } }");
        assertThat(game.failure("packAtlas")).contains("into is \"../..\"");

        game.write("build.gradle", Build.PLUGINS);
        game.write("src/main/sprites/bäd.png", "no image");
        assertThat(game.failure("packAtlas")).containsSubsequence("What went wrong", "src/main/sprites/bäd.png");

        Files.delete(game.path("src/main/sprites/bäd.png"));
        game.write("src/main/sprites/atlas.properties", "nothing.png/trim=true");
        assertThat(game.run("packAtlas", "--quiet").getOutput())
                .containsSubsequence("warning: ", "nothing.png")
                .doesNotContain("Baked");
    }

    @Test
    void runKeepsItsSettingsAndRestartsTheGameForASavedAsset() throws IOException {
        Build game = build(Build.PLUGINS + """
                atlas { assets {} }
                application { mainClass = 'Main'; applicationDefaultJvmArgs = ['-Da=1'] }
                run {
                    systemProperty 'b', '2'
                    jvmArgumentProviders.add({ ['-Dc=3'] } as CommandLineArgumentProvider)
                    environment 'D', '4'
                    doFirst { systemProperty 'e', '5' }
                    doLast { println 'after the game' }
                }
                """);
        game.write("src/main/assets/level.txt", "first");
        game.write("src/main/java/Main.java", """
                import java.nio.file.*;
                public class Main {
                    public static void main(String[] arguments) throws Exception {
                        String level = new String(Main.class.getResourceAsStream("/level.txt").readAllBytes());
                        System.out.println(level + ": " + Integer.getInteger("a") + Integer.getInteger("b")
                                + Integer.getInteger("c") + System.getenv("D") + Integer.getInteger("e") + arguments[0]);
                        if (level.equals("first")) {
                            Files.writeString(Path.of("src/main/assets/level.txt"), "second");
                            Thread.sleep(60_000);
                        }
                        System.exit(Integer.parseInt(arguments[0]));
                    }
                }
                """);

        assertThat(game.run("run", "--args=0").getOutput())
                .containsSubsequence("first: 123450", "Restarting the game", "second: 123450", "after the game");
        assertThat(game.failure("run", "--args=7")).contains("Main ended with exit status 7");
    }

    @Test
    void anOlderGradleAndAnOlderToolchainWork() throws IOException {
        String gradle = System.getProperty("olderGradle");
        String jdk = System.getProperty("olderJdk");
        assumeFalse(gradle.isEmpty() || jdk.isEmpty(), "Skipped: -PolderGradle and -PolderJdk are not set");
        Build game = build(Build.PLUGINS + """
                java.toolchain.languageVersion = JavaLanguageVersion.of(11)
                application.mainClass = 'Main'
                atlas { pack { runtimePackage = 'reader' } }
                """);
        game.paint("src/main/sprites/hero.png", 1);
        game.write("src/main/java/Main.java", """
                public class Main {
                    public static void main(String[] arguments) {
                        System.out.println("width " + reader.SpriteAtlas.fromClassPath("atlas").region("hero").width());
                    }
                }
                """);
        String jdks = "org.gradle.java.installations.paths=" + jdk + "," + System.getProperty("java.home") + "\n";
        game.write("gradle.properties", jdks);
        assertThat(game.run("run").getOutput()).contains("width 16");

        game.write("gradle.properties", jdks + "org.gradle.java.home=" + jdk);
        assertThat(game.runner()
                        // Gradle 8 warns that its successor needs a newer Java.
                        .withArguments("clean", "run", "--configuration-cache")
                        .withGradleInstallation(new File(gradle))
                        .build()
                        .getOutput())
                .contains("width 16");
    }
}
