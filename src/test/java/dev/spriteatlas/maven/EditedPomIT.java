package dev.spriteatlas.maven;

import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;
import static org.junit.jupiter.api.Assumptions.assumeTrue;

import dev.spriteatlas.testing.Art;
import dev.spriteatlas.testing.Child;
import dev.spriteatlas.testing.Fixture;
import dev.spriteatlas.testing.Folders;
import java.io.IOException;
import java.nio.file.Path;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Set;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Tag;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

/** Builds that follow one another without a clean, with the POM edited between them. */
@Tag("slow")
class EditedPomIT {
    private static final String SECOND = "<execution><id>second</id><goals><goal>pack</goal></goals>"
            + "<configuration><name>second</name><javaClass>game.Art</javaClass></configuration></execution>";

    private Fixture game;

    @BeforeEach
    void copyProject(@TempDir Path folder) throws IOException {
        game = Fixture.copyOf("src/test/projects/editable", folder);
        game.write("src/main/sprites/a.png", Art.noise(4, 4, 1));
    }

    @Test
    void whatNoExecutionWritesAnyMoreDoesNotShip() throws Exception {
        game.replace("pom.xml", "<!-- more executions -->", SECOND);
        game.replace("pom.xml", "<!-- first -->", "<name>old</name><runtimePackage>game.old</runtimePackage>");
        Child.run(Child.maven(game.base(), "generate-resources"));

        game.replace("pom.xml", SECOND, "");
        game.replace(
                "pom.xml",
                "<name>old</name><runtimePackage>game.old</runtimePackage>",
                "<javaClass>game.Art</javaClass>");
        Child.run(Child.maven(game.base(), "generate-resources"));

        assertThat(game.files("target/classes")).containsExactly("atlas.manifest", "atlas.png");
        assertThat(game.files("target/generated-sources")).containsExactly("atlas/game/Art.java");
    }

    @Test
    void aFolderOfAssetsChangesNothingInAPomThatDoesNotAskToBakeIt() throws Exception {
        game.write("src/main/assets/level.tmx", "no map".getBytes(UTF_8));
        // The goal assets would refuse this, since only the execution of pack has a runtimePackage.
        game.replace(
                "pom.xml",
                "<executions>",
                "<configuration><runtimeAdapters>java2d</runtimeAdapters></configuration><executions>");
        game.replace("pom.xml", "<!-- first -->", "<name>old</name><runtimePackage>game</runtimePackage>");
        Child.run(Child.maven(game.base(), "generate-resources"));

        game.replace("pom.xml", "<name>old</name>", "");
        Child.run(Child.maven(game.base(), "generate-resources"));

        assertThat(game.files("target/classes")).containsExactly("atlas.manifest", "atlas.png");
    }

    @Test
    void anExecutionOfNoPhaseRunsWhenItIsNamed() throws Exception {
        game.replace("pom.xml", "<id>first</id>", "<id>first</id><phase>none</phase>");

        assertThat(Child.run(Child.maven(game.base(), "atlas:pack@first"))).contains("Baked target/classes/atlas.png");
    }

    @Test
    void twoModulesWithOneOutputDirectoryAreAnErrorThatNamesBoth() throws Exception {
        game.replace("pom.xml", "<!-- first -->", "<outputDirectory>../assets</outputDirectory>");
        for (String module : List.of("red", "green")) {
            game.write(
                    module + "/pom.xml",
                    game.text("pom.xml")
                            .replace("editable", module)
                            .replace("../parent", "../../parent")
                            .getBytes(UTF_8));
            game.write(module + "/src/main/sprites/" + module + ".png", Art.noise(4, 4, 1));
        }
        Folders.delete(game.path("src"));
        game.replace(
                "pom.xml",
                "<!-- modules -->",
                "<packaging>pom</packaging><modules><module>red</module><module>green</module></modules>");

        try (Child build = new Child(Child.maven(game.base(), "generate-resources"))) {
            assertThat(build.exitStatus()).isNotZero();
            assertThat(build.output())
                    .contains("is written both by the execution first of red and by the execution first of green");
        }
        assertThat(game.path("assets")).doesNotExist();
    }

    @Test
    void theBuildCacheExtensionSavesOnlyABuildWhoseArtItSees() throws Exception {
        String maven = System.getProperty("maven39", "");
        assumeTrue(!maven.isEmpty(), "Skipped: -Dmaven39=FOLDER is not set; see CONTRIBUTING.md");
        game.write(".mvn/extensions.xml", """
                <extensions><extension><groupId>org.apache.maven.extensions</groupId>
                <artifactId>maven-build-cache-extension</artifactId><version>1.2.1</version></extension></extensions>
                """.getBytes(UTF_8));
        String cache = "-Dmaven.build.cache.location=" + game.path("../cache");
        String advice = "<sourceDirectory>src/main/sprites</sourceDirectory> <padding>${atlas.padding}</padding>";
        Set<Map<String, String>> jars = new HashSet<>();
        for (int seed : List.of(3, 4)) {
            game.write("src/main/sprites/a.png", Art.noise(4, 4, seed));
            assertThat(Child.run(Child.maven(maven, game.base(), "package", cache, "-Datlas.padding=2")))
                    .contains("add " + advice);
            jars.add(game.jar("target/editable-1.jar"));
        }

        game.replace("pom.xml", "<!-- first -->", advice);
        for (int[] paddingAndSeed : new int[][] {{2, 1}, {3, 1}, {3, 2}}) {
            game.write("src/main/sprites/a.png", Art.noise(4, 4, paddingAndSeed[1]));
            assertThat(Child.run(
                            Child.maven(maven, game.base(), "package", cache, "-Datlas.padding=" + paddingAndSeed[0])))
                    .contains("Saved Build");
            jars.add(game.jar("target/editable-1.jar"));
        }
        assertThat(jars).hasSize(5);
    }

    @Test
    void anElementThatNoGoalKnowsIsAnErrorWithTheNearestName() throws Exception {
        game.replace("pom.xml", "<!-- first -->", "<exclude>wip/**</exclude><tileExtrude>3</tileExtrude>");

        try (Child build = new Child(Child.maven(game.base(), "generate-resources"))) {
            assertThat(build.exitStatus()).isNotZero();
            assertThat(build.output())
                    .contains(
                            "1 setting is not valid",
                            "<exclude>   is no parameter of any goal; the nearest name is <excludes>");
        }
    }

    @Test
    void aPomThatAsksOnlyForAssetsGetsNoAtlas() throws Exception {
        game.replace("pom.xml", "<goal>pack</goal>", "<goal>assets</goal>");
        game.write("src/main/sprites/bad.png", new byte[1]);
        game.write("src/main/assets/story.txt", new byte[1]);

        Child.run(Child.maven(game.base(), "generate-resources", "atlas:assets", "atlas:bundle"));

        assertThat(game.files("target/classes")).containsExactly("story.txt");
    }
}
