package dev.spriteatlas.maven;

import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import dev.spriteatlas.support.names.Names;
import dev.spriteatlas.support.process.ChildJvm;
import dev.spriteatlas.testing.Folders;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Map;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.EnumSource;

class StarterTest {
    @TempDir
    private Path folder;

    private static Map<String, String> sources(String example) throws IOException {
        Map<String, String> files = Folders.hashes(Path.of("examples", example));
        files.keySet().removeIf(name -> !name.startsWith("src/"));
        return files;
    }

    @ParameterizedTest
    @EnumSource(Starter.class)
    void eachIsItsExampleAndNamesThisVersion(Starter starter) throws Exception {
        starter.writeTo(folder);
        Map<String, String> written = Folders.hashes(folder);
        assertThat(written.remove(".gitignore")).isNotNull();
        assertThat(written.remove("pom.xml")).isNotNull();
        Map<String, String> expected = sources("starter-base");
        expected.putAll(sources(Names.of(starter) + "-game"));
        if (Files.readString(folder.resolve("pom.xml")).contains("jorbis")) {
            expected.putAll(sources("starter-sound"));
        }
        assertThat(written).isEqualTo(expected);
        assertThat(folder.resolve("pom.xml"))
                .content()
                .doesNotContain("parent>", "starter-")
                .contains("<version>" + ChildJvm.version("plugin") + "</version>");
    }

    @ParameterizedTest
    @EnumSource(Starter.class)
    void noneHasItsOwnCopyOfASharedFile(Starter starter) throws Exception {
        assertThat(sources(Names.of(starter) + "-game").keySet())
                .doesNotContainAnyElementsOf(sources("starter-base").keySet())
                .doesNotContainAnyElementsOf(sources("starter-sound").keySet());
    }

    @Test
    void aFileInTheWayStopsAllWriting() throws Exception {
        Folders.write(folder.resolve("src/main/assets"), "mine".getBytes(UTF_8));
        Folders.write(folder.resolve("pom.xml"), "mine".getBytes(UTF_8));
        Map<String, String> before = Folders.hashes(folder);
        assertThatThrownBy(() -> Starter.named("JavaFX").writeTo(folder))
                .hasMessageContainingAll("2 files are in the way", "pom.xml", "src/main/assets");
        assertThat(Folders.hashes(folder)).isEqualTo(before);
        assertThatThrownBy(() -> Starter.named("swing")).hasMessageContaining("one of java2d, javafx, fxgl, libgdx");
    }
}
