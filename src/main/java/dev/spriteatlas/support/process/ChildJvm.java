package dev.spriteatlas.support.process;

import static java.nio.charset.StandardCharsets.UTF_8;
import static java.util.Objects.requireNonNull;

import dev.spriteatlas.support.diagnostics.FileErrors;
import java.io.IOException;
import java.io.InputStream;
import java.net.URISyntaxException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.time.Duration;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import java.util.Properties;
import java.util.concurrent.locks.LockSupport;
import java.util.stream.Collectors;

/**
 * Runs a main class of the plugin in a JVM of its own, with native libraries. In Maven's JVM they would be loaded by
 * several class loaders, and would then write into the working and home directories.
 *
 * @param what names it in messages, as in "the GPU encoder"
 * @param workDirectory gets its log and the unpacked natives
 */
public record ChildJvm(String what, List<Path> libraries, List<String> jvmOptions, Path workDirectory) {
    /** The version of a library, by its property in the plugin's POM. */
    public static String version(String library) throws IOException {
        Properties versions = new Properties();
        try (InputStream in = ChildJvm.class.getResourceAsStream("versions.properties")) {
            versions.load(in);
        }
        return requireNonNull(versions.getProperty(library));
    }

    /** For a child whose work is short or native, so that the optimising compiler would not pay for itself. */
    public ChildJvm withQuickCompiler() {
        List<String> options = new ArrayList<>(jvmOptions);
        options.add("-XX:TieredStopAtLevel=1");
        return new ChildJvm(what, libraries, options, workDirectory);
    }

    /** The class is given by name, since this JVM lacks the libraries to link it against. */
    public void run(String mainClass, List<String> arguments) throws IOException {
        await(command(mainClass, arguments)
                .redirectErrorStream(true)
                .redirectOutput(log().toFile())
                .start());
    }

    /** Waits until a child has ended, and throws if it has failed. */
    public void await(Process process) throws IOException {
        try {
            if (process.waitFor() != 0) {
                throw failureOf(process);
            }
        } catch (InterruptedException e) {
            throw FileErrors.interrupted();
        } finally {
            process.destroyForcibly();
        }
    }

    /** Starts a child that the caller talks to through its standard input and output, and must end. */
    public Process start(String mainClass) throws IOException {
        return command(mainClass, List.of()).redirectError(log().toFile()).start();
    }

    private ProcessBuilder command(String mainClass, List<String> arguments) throws IOException {
        List<Path> classPath = new ArrayList<>(List.of(pluginLocation()));
        classPath.addAll(libraries);
        List<String> options = new ArrayList<>(
                List.of("--enable-native-access=ALL-UNNAMED", "-XX:+UseSerialGC", "-XX:MaxRAMPercentage=50"));
        // A JVM logs to its standard output, where a warning would garble the answers, or fill a pipe that nobody
        // reads.
        options.addAll(List.of("-Xlog:disable", "-Xlog:all=warning:stderr"));
        options.addAll(jvmOptions);
        return new ProcessBuilder(
                        JavaCommand.of(JavaCommand.ownJava(), options, classPath, mainClass, arguments, workDirectory))
                .directory(Files.createDirectories(workDirectory).toFile());
    }

    private Path log() {
        return workDirectory.resolve("child.log");
    }

    /** Tells why a child has ended, or is about to. */
    public IOException failureOf(Process process) throws IOException {
        int status = process.onExit().join().exitValue();
        String said = new String(Files.readAllBytes(log()), UTF_8)
                .lines()
                .filter(line -> !line.startsWith("WARNING") && !line.startsWith("\t"))
                .collect(Collectors.joining(" "));
        return new IOException(what + " ended with status " + status + ": " + said + " (see " + log() + ")");
    }

    /** The jar or folder that holds the plugin's classes. */
    public static Path pluginLocation() throws IOException {
        try {
            return Path.of(ChildJvm.class
                    .getProtectionDomain()
                    .getCodeSource()
                    .getLocation()
                    .toURI());
        } catch (URISyntaxException e) {
            throw new IOException("the plugin's jar cannot be located", e);
        }
    }

    /** For the child to call first. An encoder that outlived a killed build would only waste the machine. */
    public static void haltWithParent() {
        // Waiting for the end of the input would be simpler, but a JVM takes 0.3 s to exit while a thread is reading.
        Optional<ProcessHandle> parent = ProcessHandle.current().parent();
        Thread watcher = new Thread(() -> watch(parent), "atlas-parent");
        watcher.setDaemon(true);
        watcher.start();
    }

    /** An orphan has another parent, or on Windows none. */
    private static void watch(Optional<ProcessHandle> parent) {
        while (ProcessHandle.current().parent().equals(parent)) {
            LockSupport.parkNanos(Duration.ofMillis(200).toNanos());
        }
        Runtime.getRuntime().halt(1);
    }
}
