package benchmark;

import static benchmark.Report.format;
import static benchmark.Report.median;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.TreeMap;

/** Reads every sprite from a bundle, from loose files and from a jar, each in a fresh JVM, as a game does at its start. */
record BundleCase(Report report, int runs) {

    void run(Game game) throws IOException, InterruptedException {
        Commands.seconds(game.maven("", "atlas:bundle", List.of()), game.log());
        Path jar = game.folder().resolve("target/assets.jar");
        Commands.seconds(
                new ProcessBuilder(
                        Commands.tool("jar"),
                        "cfM",
                        jar.toString(),
                        "-C",
                        game.spriteFolder().toString(),
                        "."),
                game.log());
        Path names = Files.write(
                game.folder().resolve("target/names.txt"),
                game.sprites().stream()
                        .map(file -> game.spriteFolder().relativize(file).toString())
                        .toList());
        Map<String, Path> places = new TreeMap<>(Map.of(
                "bundle", game.folder().resolve("target/game-1.bundle"), "loose", game.spriteFolder(), "jar", jar));

        Map<String, List<Double>> millis = new TreeMap<>();
        Set<String> totals = new HashSet<>();
        for (int turn = 0; turn < 3 * runs; turn++) {
            for (Map.Entry<String, Path> place : places.entrySet()) {
                Commands.seconds(Commands.java(ReadAll.class, place.getKey(), place.getValue(), names), game.log());
                String[] said = Files.readString(game.log()).strip().split(" ");
                millis.computeIfAbsent(place.getKey(), unused -> new ArrayList<>())
                        .add(Long.parseLong(said[0]) / 1e6);
                totals.add(said[1]);
            }
        }
        if (totals.size() != 1) {
            throw new IOException("The three ways read different numbers of bytes: " + totals);
        }
        double bundle = median(millis.get("bundle"));
        double loose = median(millis.get("loose"));
        report.target(
                "reading every file",
                game,
                format(
                        "bundle %.0f ms; loose %.0f ms: %.1fx; jar %.0f ms",
                        bundle, loose, loose / bundle, median(millis.get("jar"))),
                "3x",
                loose / bundle >= 3);
    }
}
