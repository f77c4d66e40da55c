package dev.spriteatlas.testing;

import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;

import dev.spriteatlas.support.process.JavaCommand;
import java.io.File;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.time.Duration;
import java.time.Instant;
import java.util.ArrayList;
import java.util.List;
import java.util.concurrent.Callable;
import java.util.concurrent.TimeUnit;
import java.util.stream.Stream;

/** A child process whose output goes to a file, so that a test can wait for a line. */
public final class Child implements AutoCloseable {
    private static final Duration PATIENCE = Duration.ofMinutes(5);

    public final Process process;
    private final Path log;

    public Child(ProcessBuilder command) throws IOException {
        log = Files.createTempFile(Files.createDirectories(Path.of("target", "child-logs")), "child", ".log");
        process = command.redirectErrorStream(true).redirectOutput(log.toFile()).start();
    }

    /** A bake without Maven, in a JVM of its own. */
    public static Child bake(Path project, String settings, String... jvmOptions) throws IOException {
        return new Child(new ProcessBuilder(bakeCommand(project, settings, jvmOptions)));
    }

    public static List<String> bakeCommand(Path project, String settings, String... jvmOptions) throws IOException {
        return JavaCommand.of(
                JavaCommand.ownJava(),
                List.of(jvmOptions),
                classPath(),
                TestProject.class.getName(),
                List.of(project.toString(), settings),
                Files.createTempDirectory(Path.of("target").toAbsolutePath(), "child"));
    }

    public static List<Path> classPath() {
        return Stream.of(System.getProperty("java.class.path").split(File.pathSeparator))
                .map(Path::of)
                .toList();
    }

    /** The Maven that runs these tests, with the repository that holds the plugin under test. */
    public static ProcessBuilder maven(Path project, String... arguments) throws IOException {
        return maven(System.getProperty("it.mavenHome"), project, arguments);
    }

    public static ProcessBuilder maven(String home, Path project, String... arguments) throws IOException {
        String launcher = Path.of(home, "bin", File.separatorChar == '/' ? "mvn" : "mvn.cmd")
                .toString();
        List<String> command = new ArrayList<>(List.of(
                launcher,
                "-B",
                "-ntp",
                "-s",
                settings().toString(),
                "-Dmaven.repo.local=" + System.getProperty("it.repository")));
        command.addAll(List.of(arguments));
        ProcessBuilder maven = new ProcessBuilder(command).directory(project.toFile());
        // These builds are over before the slower JIT would pay.
        maven.environment().put("MAVEN_OPTS", "-XX:TieredStopAtLevel=1");
        maven.environment().put("JAVA_HOME", System.getProperty("java.home"));
        return maven;
    }

    private static Path settings() throws IOException {
        String seed = Path.of(System.getProperty("it.seedRepository")).toUri().toString();
        String text = Files.readString(Path.of("src/it/settings.xml")).replace("@localRepositoryUrl@", seed);
        return Files.writeString(Path.of("target", "it-settings.xml"), text).toAbsolutePath();
    }

    /** Runs a command that must succeed, and returns its output. */
    public static String run(ProcessBuilder command) throws IOException, InterruptedException {
        try (Child child = new Child(command)) {
            assertThat(child.exitStatus()).as(child.output()).isZero();
            return child.output();
        }
    }

    public String output() throws IOException {
        return new String(Files.readAllBytes(log), UTF_8);
    }

    public int exitStatus() throws IOException, InterruptedException {
        assertThat(process.waitFor(PATIENCE.toSeconds(), TimeUnit.SECONDS))
                .as("the end of:%n%s", output())
                .isTrue();
        return process.exitValue();
    }

    public void awaitOutput(String text) throws Exception {
        await("\"" + text + "\"", () -> output().contains(text));
    }

    /** For what the process's children write after it has ended. */
    public void awaitLateOutput(String text) throws Exception {
        Instant deadline = Instant.now().plusSeconds(60);
        while (!output().contains(text) && Instant.now().isBefore(deadline)) {
            Thread.sleep(10);
        }
        assertThat(output()).contains(text);
    }

    /** Fails, with the output, if the process ends or patience runs out first. */
    public void await(String what, Callable<Boolean> condition) throws Exception {
        Instant deadline = Instant.now().plus(PATIENCE);
        for (boolean alive = true; !condition.call(); alive = process.isAlive()) {
            if (!alive || Instant.now().isAfter(deadline)) {
                throw new AssertionError("Waited in vain for " + what + ". Output:\n" + output());
            }
            Thread.sleep(2);
        }
    }

    @Override
    public void close() {
        process.descendants().forEach(ProcessHandle::destroyForcibly);
        process.destroyForcibly().onExit().join();
    }
}
