package benchmark;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.List;
import java.util.stream.Stream;

/** Runs and times child processes, and tidies folders. */
final class Commands {
    private Commands() {}

    /** From the start of the process to its end. */
    static double seconds(ProcessBuilder command, Path log) throws IOException, InterruptedException {
        long started = System.nanoTime();
        if (command.redirectErrorStream(true)
                        .redirectOutput(log.toFile())
                        .start()
                        .waitFor()
                != 0) {
            throw new IOException(command.command() + " failed:\n" + Files.readString(log));
        }
        return (System.nanoTime() - started) / 1e9;
    }

    /** A fresh JVM with the benchmark's class path. */
    static ProcessBuilder java(Class<?> main, Object... arguments) {
        List<String> command = new ArrayList<>(List.of(
                tool("java"),
                "-Djava.awt.headless=true",
                "-cp",
                System.getProperty("java.class.path"),
                main.getName()));
        Stream.of(arguments).map(String::valueOf).forEach(command::add);
        return new ProcessBuilder(command);
    }

    static String tool(String name) {
        return Path.of(System.getProperty("java.home"), "bin", name).toString();
    }

    static List<Path> pngFiles(Path folder) throws IOException {
        try (Stream<Path> files = Files.walk(folder)) {
            return files.filter(file -> file.toString().endsWith(".png") && Files.isRegularFile(file))
                    .sorted()
                    .toList();
        }
    }

    static long pngBytes(Path folder) throws IOException {
        return pngFiles(folder).stream()
                .mapToLong(file -> file.toFile().length())
                .sum();
    }

    static void delete(Path folder) throws IOException {
        if (Files.exists(folder)) {
            try (Stream<Path> files = Files.walk(folder)) {
                for (Path file : files.sorted(Comparator.reverseOrder()).toList()) {
                    Files.delete(file);
                }
            }
        }
    }
}
