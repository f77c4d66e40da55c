package dev.spriteatlas.live.compile;

import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;

import dev.spriteatlas.support.process.JavaCommand;
import dev.spriteatlas.testing.Folders;
import java.io.IOException;
import java.nio.file.Path;
import org.junit.jupiter.api.Tag;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.condition.DisabledOnOs;
import org.junit.jupiter.api.condition.OS;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

class JdkTest {
    @TempDir
    private Path folder;

    @Test
    @Tag("slow")
    @DisabledOnOs(OS.WINDOWS)
    void aScriptInTheProjectLeadsToItsJdk() throws IOException {
        String script = "#!/bin/sh\nexec '" + JavaCommand.ownJava().resolveSibling("javac") + "' \"$@\"\n";
        Path file = Folders.write(folder.resolve("my tools/compile"), script.getBytes(UTF_8));
        assertThat(file.toFile().setExecutable(true)).isTrue();

        assertThat(Jdk.behind("my tools/compile", folder)).contains(new Jdk(JavaCommand.ownJava()));
    }

    @Test
    void aMissingCompilerHasNoJdk() {
        assertThat(Jdk.behind("missing/javac", folder)).isEmpty();
    }

    @ParameterizedTest
    @CsvSource({"bin/java, 25, 25", "bin/java, 11.0.2, 11", "bin/java, 26-ea, 26", "jre/bin/java, 1.8.0_402, 8"})
    void theVersionComesFromTheReleaseFile(String java, String written, int version) throws IOException {
        Folders.write(folder.resolve("release"), ("JAVA_VERSION=\"" + written + "\"\n").getBytes(UTF_8));

        assertThat(new Jdk(folder.resolve(java)).version()).hasValue(version);
    }
}
