package dev.spriteatlas.maven;

import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;
import static org.junit.jupiter.api.Assumptions.assumeTrue;

import dev.spriteatlas.testing.Child;
import dev.spriteatlas.testing.Fixture;
import dev.spriteatlas.testing.LiveGame;
import dev.spriteatlas.testing.VirtualScreen;
import java.io.IOException;
import java.nio.file.Path;
import org.junit.jupiter.api.Tag;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

/** Games that need more than {@code java -cp} of Maven's own JDK. */
@Tag("slow")
class LaunchIT {
    private static final String TOOLCHAINS_PLUGIN = """
            <plugin><artifactId>maven-toolchains-plugin</artifactId><version>3.2.0</version>
            <executions><execution><goals><goal>toolchain</goal></goals></execution></executions>
            <configuration><toolchains><jdk><version>99</version></jdk></toolchains></configuration></plugin>
            """;
    private static final String COMPILER_PLUGIN = """
            <plugin><artifactId>maven-compiler-plugin</artifactId>
            <configuration><jdkToolchain><version>99</version></jdkToolchain></configuration></plugin>
            """;

    @TempDir
    private Path folder;

    @ParameterizedTest
    @ValueSource(strings = {TOOLCHAINS_PLUGIN, COMPILER_PLUGIN})
    void theGameRunsOnItsToolchain(String plugin) throws Exception {
        String jdk = System.getProperty("otherJdk", "");
        assumeTrue(!jdk.isEmpty(), "Skipped: -DotherJdk=FOLDER is not set; see CONTRIBUTING.md");
        Fixture game = gameThat(
                "public class Start { public static void main(String[] a) { System.out.println(\"on \" + System.getProperty(\"java.home\")); } }");
        game.replace("pom.xml", "</plugins>", plugin + "</plugins>");
        Path toolchains = game.write(
                "toolchains.xml",
                ("<toolchains><toolchain><type>jdk</type><provides><version>99</version></provides><configuration><jdkHome>"
                                + jdk + "</jdkHome></configuration></toolchain></toolchains>")
                        .getBytes(UTF_8));

        assertThat(Child.run(Child.maven(game.base(), "-t", toolchains.toString(), "atlas:run")))
                .contains("on " + Path.of(jdk).toRealPath());
    }

    @Tag("gl")
    @ParameterizedTest
    @ValueSource(booleans = {false, true})
    void aJavaFxApplicationStartsWithNoWarning(boolean modular) throws Exception {
        Fixture game = gameThat(
                "public class Start extends javafx.application.Application { public void start(javafx.stage.Stage stage) { System.out.println(\"on stage\"); System.exit(0); } }");
        game.replace(
                "pom.xml",
                "<!-- more dependencies -->",
                "<dependency><groupId>org.openjfx</groupId><artifactId>javafx-graphics</artifactId><version>21.0.5</version></dependency>");
        if (modular) {
            game.write(
                    "src/main/java/module-info.java",
                    "module game { requires javafx.graphics; exports game; }".getBytes(UTF_8));
        }
        try (VirtualScreen screen = new VirtualScreen(folder)) {
            String output = Child.run(screen.attach(Child.maven(game.base(), "atlas:run")));

            assertThat(output.substring(output.indexOf("Starting game.Start")))
                    .contains("on stage")
                    .doesNotContain("WARNING");
        }
    }

    @ParameterizedTest
    @ValueSource(strings = {"Thread.sleep(600_000);", "System.exit(0);"})
    void aGameThatAsksIsRestartedWhetherItWaitsOrEnds(String afterAsking) throws Exception {
        Fixture game = gameThat("""
                import java.nio.file.*;
                public class Start {
                    public static void main(String[] a) throws Exception {
                        Path restart = Path.of(System.getProperty("atlas.restartFile"));
                        System.out.println("in target: " + restart.startsWith(Path.of("target").toAbsolutePath())
                                + ", exists: " + Files.exists(restart));
                        if (Path.of("asked").toFile().createNewFile()) {
                            Files.writeString(restart, "hero has moved to another page");
                            %s
                        }
                    }
                }
                """.formatted(afterAsking));

        String output = Child.run(Child.maven(game.base(), "atlas:run"));

        assertThat(output.lines().filter(line -> line.contains("in target") || line.contains("Restarting")))
                .containsExactly(
                        "in target: true, exists: false",
                        "[INFO] Restarting the game, since it asks for that: hero has moved to another page",
                        "in target: true, exists: false");
        assertThat(game.path("target/atlas/run")).isEmptyDirectory();
    }

    private Fixture gameThat(String start) throws IOException {
        Fixture game = LiveGame.in(folder);
        game.write("src/main/java/game/Start.java", ("package game; " + start).getBytes(UTF_8));
        game.replace("pom.xml", "game.Main", "game.Start");
        return game;
    }
}
