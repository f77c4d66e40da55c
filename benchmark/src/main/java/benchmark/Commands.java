package benchmark;

import java.io.File;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.List;
import java.util.stream.Stream;

/** Runs and times child processes, and tidies folders. */
final class Commands {
    private static final int SECONDS_FOR_EACH_RUN = 2;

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

    /** One timed run. */
    interface Run {
        double seconds() throws IOException, InterruptedException;
    }

    /** Of up to so many runs. A long command varies little, so no run starts once they have taken some seconds together. */
    static double median(int runs, Run run) throws IOException, InterruptedException {
        List<Double> times = new ArrayList<>();
        for (double sum = 0;
                times.size() < runs && sum < SECONDS_FOR_EACH_RUN * runs;
                sum += times.get(times.size() - 1)) {
            times.add(run.seconds());
        }
        return Report.median(times);
    }

    static boolean isOnPath(String program) {
        boolean found = Stream.of(System.getenv("PATH").split(File.pathSeparator))
                .anyMatch(folder -> Files.isExecutable(Path.of(folder, program)));
        if (!found) {
            System.err.println("Skipping what needs " + program + ", which is not on the PATH.");
        }
        return found;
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
        return files(folder, ".png");
    }

    static List<Path> files(Path folder, String ending) throws IOException {
        try (Stream<Path> files = Files.walk(folder)) {
            return files.filter(file -> file.toString().endsWith(ending) && Files.isRegularFile(file))
                    .sorted()
                    .toList();
        }
    }

    static long pngBytes(Path folder) throws IOException {
        return pngFiles(folder).stream()
                .mapToLong(file -> file.toFile().length())
                .sum();
    }

    static long bytes(Path folder) throws IOException {
        return files(folder, "").stream()
                .mapToLong(file -> file.toFile().length())
                .sum();
    }

    static Path empty(Path folder) throws IOException {
        delete(folder);
        return Files.createDirectories(folder);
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
