package benchmark;

import static benchmark.Report.format;
import static benchmark.Report.median;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.stream.Stream;

/** Times a changed constant in the libGDX example, from the save to the screen, with and without {@code atlas:run}. */
final class CodeCase {
    private static final int SAVES = 21;
    private static final int SKY_ROW = 110;
    private static final int SKY_BLUE = 245;
    private static final long PAUSE_MILLIS = 2000;

    private final Report report;
    private final int runs;
    private final Game game;
    private final Path meadow;
    private boolean dusk;

    /** Copies the example, and adds that many classes to it. */
    CodeCase(Report report, int runs, Path example, Path folder, int classes) throws IOException {
        this.report = report;
        this.runs = runs;
        this.game = new Game(classes == 0 ? "libGDX example" : "with " + classes + " more classes", folder, List.of());
        this.meadow = folder.resolve("src/main/java/game/Meadow.java");
        Commands.delete(folder);
        Files.createDirectories(folder);
        copy(example.resolveSibling("starter-base").resolve("src"), folder.resolve("src"));
        copy(example.resolve("src"), folder.resolve("src"));
        Files.writeString(
                folder.resolve("pom.xml"),
                Files.readString(example.resolve("pom.xml")).replaceFirst("(?s)<parent>.*?</parent>", ""));
        if (classes > 0) {
            addClasses(classes);
        }
    }

    private static void copy(Path from, Path to) throws IOException {
        try (Stream<Path> files = Files.walk(from)) {
            for (Path file : files.filter(Files::isRegularFile).toList()) {
                Path target = to.resolve(from.relativize(file));
                Files.createDirectories(target.getParent());
                Files.copy(file, target);
            }
        }
    }

    /** The game loads and calls them all, and every twentieth has the constant inlined. */
    private void addClasses(int count) throws IOException {
        for (int i = 0; i < count; i++) {
            StringBuilder source =
                    new StringBuilder("package game;\nimport java.util.*;\nfinal class Part" + i + " {\n");
            for (int method = 0; method < 10; method++) {
                source.append(format("""
                        static int count%d(List<String> names) {
                            Map<String, Integer> counts = new HashMap<>();
                            for (String name : names) {
                                counts.merge(name.trim(), %d, Integer::sum);
                            }
                            return counts.size();
                        }
                        """, method, i));
            }
            String next = i + 1 < count ? "Part" + (i + 1) + ".light()" : "0";
            source.append(format(
                    "static float light() { return %s + %s; }%n}%n", i % 20 == 0 ? "Meadow.DAYLIGHT" : "1", next));
            Files.writeString(meadow.resolveSibling("Part" + i + ".java"), source);
        }
        Files.writeString(
                meadow,
                Files.readString(meadow)
                        .replace("private static final float DAYLIGHT", "static final float DAYLIGHT")
                        .replace("batch.begin();", "Part0.light(); batch.begin();"));
    }

    void run() throws IOException, InterruptedException {
        try (Screen screen = new Screen(game.folder())) {
            List<Double> swaps = new ArrayList<>();
            List<String> command = swap(screen, swaps);
            List<Double> restarts = restart(screen, command);
            double ratio = median(restarts) / median(swaps);
            String measured = format(
                    "%.2f s (the first %.2f s); stop, compile and start %.2f s: %.1fx",
                    median(swaps), swaps.get(0), median(restarts), ratio);
            report.target("saved constant", game, measured, "10x", ratio >= 10);
        }
    }

    /** Returns the command that starts the game without Maven. */
    private List<String> swap(Screen screen, List<Double> seconds) throws IOException, InterruptedException {
        Process maven = screen.start(game.maven("", "atlas:run", List.of()), game.log());
        try {
            screen.awaitBlue(SKY_ROW, blue());
            for (int turn = 0; turn < SAVES; turn++) {
                Thread.sleep(PAUSE_MILLIS);
                long saved = save();
                screen.awaitBlue(SKY_ROW, blue());
                seconds.add((System.nanoTime() - saved) / 1e9);
            }
            return gameCommand(maven);
        } finally {
            maven.destroy();
            maven.waitFor();
        }
    }

    private static List<String> gameCommand(Process maven) throws IOException {
        for (ProcessHandle child : maven.descendants().toList()) {
            String line = Files.readString(Path.of("/proc", String.valueOf(child.pid()), "cmdline"));
            if (line.contains("-javaagent")) {
                return Stream.of(line.split("\0"))
                        .filter(word -> !word.startsWith("-javaagent"))
                        .toList();
            }
        }
        throw new IOException("The game is not running.");
    }

    private List<Double> restart(Screen screen, List<String> command) throws IOException, InterruptedException {
        List<Double> seconds = new ArrayList<>();
        Process running =
                screen.start(new ProcessBuilder(command), game.folder().resolve("game.log"));
        try {
            for (int turn = 0; turn < runs; turn++) {
                Thread.sleep(PAUSE_MILLIS);
                long saved = save();
                running.destroy();
                running.waitFor();
                Commands.seconds(
                        game.maven("", "compile", List.of()), game.folder().resolve("compile.log"));
                running =
                        screen.start(new ProcessBuilder(command), game.folder().resolve("game.log"));
                screen.awaitBlue(SKY_ROW, blue());
                seconds.add((System.nanoTime() - saved) / 1e9);
            }
            return seconds;
        } finally {
            running.destroy();
            running.waitFor();
        }
    }

    private int blue() {
        return dusk ? SKY_BLUE / 2 : SKY_BLUE;
    }

    private long save() throws IOException {
        dusk = !dusk;
        String text = Files.readString(meadow).replaceFirst("DAYLIGHT = [^;]+", "DAYLIGHT = " + (dusk ? "0.5f" : "1"));
        long saved = System.nanoTime();
        Files.writeString(meadow, text);
        return saved;
    }
}
