package dev.spriteatlas.maven;

import static dev.spriteatlas.testing.LiveCodeGame.HERO;
import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;
import static org.junit.jupiter.api.Assumptions.assumeTrue;

import dev.spriteatlas.live.compile.Jdk;
import dev.spriteatlas.testing.Child;
import dev.spriteatlas.testing.Fixture;
import dev.spriteatlas.testing.LiveCodeGame;
import java.io.IOException;
import java.nio.file.Path;
import java.util.List;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Tag;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

/** Saves under {@code mvn atlas:run} in projects whose compiler needs more than Maven's defaults. */
@Tag("slow")
class LiveCompilerIT {
    private static final String MAIN = "game/src/main/java/game/Main.java";
    private static final String ERROR_PRONE = """
            <fork>%s</fork>
            <compilerArgs><arg>-XDcompilePolicy=simple</arg><arg>--should-stop=ifError=FLOW</arg>
            <arg>-Xplugin:ErrorProne -XepDisableAllWarnings</arg>%s</compilerArgs>
            <annotationProcessorPaths><path><groupId>com.google.errorprone</groupId>
            <artifactId>error_prone_core</artifactId><version>2.42.0</version></path></annotationProcessorPaths>
            """;
    private static final List<String> ERROR_PRONE_ACCESS = Stream.concat(
                    Stream.of("api", "file", "main", "model", "parser", "processing", "tree", "util")
                            .map(name -> "--add-exports=jdk.compiler/com.sun.tools.javac." + name + "=ALL-UNNAMED"),
                    Stream.of("code", "comp")
                            .map(name -> "--add-opens=jdk.compiler/com.sun.tools.javac." + name + "=ALL-UNNAMED"))
            .toList();

    private Fixture game;

    @BeforeEach
    void copyGame(@TempDir Path folder) throws IOException {
        game = LiveCodeGame.in(folder);
    }

    @ParameterizedTest
    @ValueSource(strings = {"jvm.config", "MAVEN_OPTS", "compilerArgs"})
    void errorProneChecksEachSaveWhereverItsExportsAre(String place) throws Exception {
        ProcessBuilder maven = Child.maven(game.base(), "atlas:run");
        String options = String.join(" ", ERROR_PRONE_ACCESS);
        String arguments = "";
        switch (place) {
            case "jvm.config" ->
                game.write(".mvn/jvm.config", options.replace("=jdk", " jdk").getBytes(UTF_8));
            case "MAVEN_OPTS" -> maven.environment().merge("MAVEN_OPTS", " " + options, String::concat);
            default ->
                arguments = ERROR_PRONE_ACCESS.stream()
                        .map(option -> "<arg>-J" + option + "</arg>")
                        .collect(Collectors.joining());
        }
        game.replace(
                "game/pom.xml",
                "</plugins>",
                compilerWith(ERROR_PRONE.formatted(!arguments.isEmpty(), arguments)) + "</plugins>");

        try (Child run = new Child(maven)) {
            run.awaitOutput("hero walks at 1");
            game.replace(HERO, " walks at ", " runs at ");
            awaitWithoutFailure(run, "hero runs at 1 on the way");

            game.replace(HERO, "steps++;", "steps++; steps = steps;");
            run.awaitOutput("[SelfAssignment]");
        }
    }

    @Test
    void aForkedCompilersJdkCompilesSavesAndRunsTheGame() throws Exception {
        Path home = otherJdk();
        assertSwapsOn(
                home,
                "-Dmaven.compiler.fork=true",
                "-Dmaven.compiler.executable=" + home.resolve("bin/javac"),
                "-Dmaven.compiler.release=" + versionOf(home));
    }

    @Test
    void theGameRunsOnTheJdkOfAModuleThatNeedsALaterJava() throws Exception {
        Path home = otherJdk();
        assumeTrue(versionOf(home) > Runtime.version().feature(), "Skipped: the other JDK is not the later one");
        String compiler = compilerWith("<fork>true</fork><executable>" + home.resolve("bin/javac")
                + "</executable><release>" + versionOf(home) + "</release>");
        game.replace("rules/pom.xml", "</project>", "<build><plugins>" + compiler + "</plugins></build></project>");
        // An older compiler could not read the module, so the game only finds it when it runs.
        game.replace("game/pom.xml", "</dependency>", "<scope>runtime</scope></dependency>");
        game.replace(HERO, "import rules.Rules;", "");
        game.replace(HERO, "Rules.SPEED", "1");
        game.replace(MAIN, "Hero hero = new", "Class.forName(\"rules.Rules\"); Hero hero = new");

        assertSwapsOn(home);
    }

    private void assertSwapsOn(Path home, String... properties) throws Exception {
        game.replace(MAIN, "\"game starts\"", "\"on \" + System.getProperty(\"java.home\")");
        ProcessBuilder maven = Child.maven(game.base(), "atlas:run");
        maven.command().addAll(List.of(properties));
        try (Child run = new Child(maven)) {
            run.awaitOutput("hero walks at 1");
            assertThat(run.output()).contains("on " + home.toRealPath());
            game.replace(HERO, " walks at ", " runs at ");
            awaitWithoutFailure(run, "hero runs at 1 on the way");
        }
    }

    private static Path otherJdk() {
        String jdk = System.getProperty("otherJdk", "");
        assumeTrue(!jdk.isEmpty(), "Skipped: -DotherJdk=FOLDER is not set; see CONTRIBUTING.md");
        return Path.of(jdk);
    }

    private static int versionOf(Path home) throws IOException {
        return new Jdk(home.resolve("bin/java")).version().orElseThrow();
    }

    private static String compilerWith(String configuration) {
        return "<plugin><artifactId>maven-compiler-plugin</artifactId><configuration>" + configuration
                + "</configuration></plugin>";
    }

    private static void awaitWithoutFailure(Child run, String text) throws Exception {
        run.await(text, () -> run.output().contains(text) || run.output().contains("Could not rebuild"));
        assertThat(run.output()).contains(text);
    }
}
