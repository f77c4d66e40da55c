package dev.spriteatlas.maven;

import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;

import dev.spriteatlas.testing.Art;
import dev.spriteatlas.testing.Child;
import dev.spriteatlas.testing.Fixture;
import java.nio.file.Path;
import org.junit.jupiter.api.Tag;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

@Tag("slow")
class SoundHintIT {
    private static final String HINT = "Plain Java cannot open src/main/assets/a.flac";

    @Test
    void theHintFollowsTheDependenciesOfThePom(@TempDir Path folder) throws Exception {
        Fixture game = Fixture.copyOf("src/test/projects/editable", folder);
        game.replace("pom.xml", "<goal>pack</goal>", "<goal>assets</goal>");
        game.replace("pom.xml", "<!-- first -->", "<runtimePackage>game</runtimePackage>");
        game.replace("pom.xml", "<build>", """
                <dependencies><dependency>
                  <groupId>org.jflac</groupId><artifactId>jflac-codec</artifactId><version>1.5.2</version><scope>runtime</scope>
                </dependency></dependencies><build>""");
        game.write("src/main/sprites/plain.png", Art.noise(4, 4, 1));
        game.write("src/main/assets/a.flac", ("fLaC" + "\0".repeat(99)).getBytes(UTF_8));
        assertThat(build(game)).contains("Baked").doesNotContain(HINT);
        game.replace("pom.xml", "<scope>runtime</scope>", "<scope>test</scope>");
        assertThat(build(game)).containsOnlyOnce(HINT).contains("<soundFormat>");
        assertThat(build(game)).doesNotContain(HINT);
    }

    private static String build(Fixture game) throws Exception {
        return Child.run(Child.maven(
                game.base(), "generate-resources", "-Datlas.runtimeAdapters=java2d", "-Datlas.failOnWarning"));
    }
}
