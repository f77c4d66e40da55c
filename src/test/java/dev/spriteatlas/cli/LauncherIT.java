package dev.spriteatlas.cli;

import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.fail;

import dev.spriteatlas.support.process.JavaCommand;
import dev.spriteatlas.testing.Art;
import dev.spriteatlas.testing.Child;
import dev.spriteatlas.testing.Cli;
import dev.spriteatlas.testing.Folders;
import dev.spriteatlas.testing.Wine;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Arrays;
import java.util.List;
import java.util.Map;
import java.util.zip.ZipEntry;
import java.util.zip.ZipFile;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.condition.DisabledOnOs;
import org.junit.jupiter.api.condition.OS;
import org.junit.jupiter.api.io.TempDir;

/** The scripts in the zip. Every path has a space. */
@DisabledOnOs(OS.WINDOWS)
class LauncherIT {
    @TempDir
    private Path folder;

    private Path bin;

    @BeforeEach
    void unzip() throws Exception {
        String name = "atlas-maven-plugin-" + System.getProperty("it.pluginVersion");
        try (ZipFile zip = new ZipFile(Cli.JAR.resolveSibling(name + "-cli.zip").toFile())) {
            for (ZipEntry entry :
                    zip.stream().filter(each -> !each.isDirectory()).toList()) {
                Folders.write(
                        folder.resolve("my tools").resolve(entry.getName()),
                        zip.getInputStream(entry).readAllBytes());
            }
        }
        bin = folder.resolve("my tools").resolve(name).resolve("bin");
        Folders.write(folder.resolve("my art/a.png"), Art.png(Art.noise(9, 9, 1)));
    }

    private ProcessBuilder atlas(String... arguments) {
        ProcessBuilder atlas =
                new ProcessBuilder("/bin/sh", bin.resolve("atlas").toString()).directory(folder.toFile());
        atlas.command().addAll(List.of(arguments));
        atlas.environment()
                .putAll(Map.of(
                        "JAVA_HOME",
                        System.getProperty("java.home"),
                        "XDG_CACHE_HOME",
                        folder.resolve("my cache").toString()));
        return atlas;
    }

    private static ProcessBuilder with(ProcessBuilder command, String variable, Object value) {
        command.environment().put(variable, value.toString());
        return command;
    }

    @Test
    void twoFirstStartsLeaveOneArchiveThatLaterStartsUse() throws Exception {
        try (Child first = new Child(atlas("pack", "my art", "one"));
                Child second = new Child(atlas("pack", "my art", "two"))) {
            assertThat(List.of(first.exitStatus(), second.exitStatus()))
                    .as(first.output() + second.output())
                    .containsOnly(0);
        }
        Child.run(Cli.in(folder, List.of("pack", "my art", "plain")));
        assertThat(Folders.hashes(folder.resolve("one"))).isEqualTo(Folders.hashes(folder.resolve("plain")));
        Path archive = Folders.files(folder.resolve("my cache")).stream()
                .filter(file -> file.toString().endsWith(".jsa"))
                .reduce((one, other) -> fail("two archives"))
                .orElseThrow();
        String loaded = Child.run(with(atlas("pack", "my art", "one"), "JAVA_OPTS", "-Xlog:class+load"));
        assertThat(loaded).contains("source: shared objects file (top)");

        // As after a restored cache that was cut short.
        byte[] whole = Files.readAllBytes(archive);
        Files.write(archive, Arrays.copyOf(whole, whole.length / 2));
        assertThat(Child.run(with(atlas("pack", "my art", "one"), "JAVA_OPTS", "-Xlog:class+load")))
                .contains("source: shared objects file (top)");

        // As after a change of JDK that keeps the size and time of its launcher.
        Files.write(archive, new byte[(int) Files.size(archive)]);
        assertThat(Child.run(atlas("--version")))
                .startsWith("atlas-maven-plugin")
                .hasLineCount(1);
    }

    @Test
    void withoutACacheItStillRunsAndOnlyShortJobsSkipTheOptimisingCompiler() throws Exception {
        Path noFolder = Files.createFile(folder.resolve("a file"));
        for (String compression : List.of("fast", "small")) {
            String flags = Child.run(with(
                    with(atlas("pack", "my art", "out", "--compression=" + compression), "XDG_CACHE_HOME", noFolder),
                    "JAVA_OPTS",
                    "-XX:+PrintCommandLineFlags"));
            assertThat(flags).contains("Baked");
            assertThat(flags.contains("TieredStopAtLevel=1")).isEqualTo(compression.equals("fast"));
        }
    }

    @Test
    void aJdkThatChangesBehindAVersionManagerIsNoticed() throws Exception {
        Path home = folder.resolve("manager");
        Path shim = Folders.write(home.resolve("bin/java"), "#!/bin/sh\n. ./chosen".getBytes(UTF_8));
        assertThat(shim.toFile().setExecutable(true)).isTrue();
        Files.writeString(folder.resolve("chosen"), "exec '" + JavaCommand.ownJava() + "' \"$@\"");
        Child.run(with(atlas("--version"), "JAVA_HOME", home));

        Files.writeString(folder.resolve("chosen"), "echo 'openjdk version \"11.0.2\"' >&2");
        try (Child old = new Child(with(atlas("--version"), "JAVA_HOME", home))) {
            assertThat(old.exitStatus()).isEqualTo(127);
            assertThat(old.output()).contains("is Java 11");
        }
    }

    @Test
    void aMissingOrOldJavaIsNamed() throws Exception {
        Path home = folder.resolve("old java");
        try (Child missing = new Child(with(atlas("--version"), "JAVA_HOME", home))) {
            assertThat(missing.exitStatus()).isEqualTo(127);
            assertThat(missing.output()).contains("Java is missing from JAVA_HOME");
        }
        assertThat(Folders.write(
                                home.resolve("bin/java"),
                                "#!/bin/sh\necho 'java version \"1.8.0_402\"' >&2".getBytes(UTF_8))
                        .toFile()
                        .setExecutable(true))
                .isTrue();
        try (Child old = new Child(with(atlas("--version"), "JAVA_HOME", home))) {
            assertThat(old.exitStatus()).isEqualTo(127);
            assertThat(old.output()).contains("is Java 8, and atlas needs Java 17");
        }
    }

    @Test
    void onWindowsItPassesItsArgumentsAndStatusOn() throws Exception {
        Wine.assumePresent();
        try {
            assertThat(Child.run(Wine.script(
                            folder, bin.resolve("atlas.cmd"), "pack", "my art", "out", "--formats=pixi,css")))
                    .contains("Baked");
            assertThat(Folders.hashes(folder.resolve("out"))).containsKeys("atlas.css", "atlas.pixi.json");
            assertThat(Folders.files(folder.resolve("local")))
                    .map(file -> file.toString().replaceFirst(".*\\.jsa", ""))
                    .satisfiesExactlyInAnyOrder(
                            archive -> assertThat(archive).isEmpty(),
                            size -> assertThat(size).matches("\\.[1-9]\\d+"));
            try (Child wrong = new Child(Wine.script(folder, bin.resolve("atlas.cmd"), "pakc"))) {
                // The status is 2, but Wine's "call" turns every failure into 1.
                assertThat(wrong.exitStatus()).isNotZero();
                assertThat(wrong.output()).contains("is not a command");
            }
        } finally {
            Wine.stopAll();
        }
    }
}
