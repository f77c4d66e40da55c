package benchmark;

import static benchmark.Report.format;
import static benchmark.Report.median;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.function.IntFunction;
import java.util.stream.IntStream;

/** Times clean bakes with a long {@code atlas.properties}, in turns with the bake that has none. */
record LinesCase(Report report, int runs, Path jar) {
    private static final double TARGET = 2;

    void run(Game game) throws IOException, InterruptedException {
        Path sprites = game.folder().resolve("src/main/sprites");
        List<String> names = Commands.pngFiles(sprites).stream()
                .map(file ->
                        sprites.relativize(file).toString().replace('\\', '/').replaceFirst("\\.png$", ""))
                .toList();
        int named = Math.min(5000, names.size());
        Map<String, List<String>> files = new LinkedHashMap<>();
        files.put("500 lines that match nothing", lines(500, i -> names.get(i % named) + "-gone" + i + "/pivot=0,1"));
        files.put("500 wildcards that match nothing", lines(500, i -> "**/gone" + i + "-*/pivot=0,1"));
        files.put(named + " pivots by name", lines(named, i -> names.get(i) + "/pivot=0.5,1"));
        files.put(named + " edits by name", lines(named, i -> names.get(i) + "/edit=flip x"));
        for (Map.Entry<String, List<String>> file : files.entrySet()) {
            List<Double> plain = new ArrayList<>();
            List<Double> withLines = new ArrayList<>();
            for (int turn = 0; turn < runs; turn++) {
                Files.write(sprites.resolve("atlas.properties"), file.getValue());
                withLines.add(time(game));
                Files.delete(sprites.resolve("atlas.properties"));
                plain.add(time(game));
            }
            double ratio = median(withLines) / median(plain);
            report.target(
                    file.getKey(),
                    game,
                    format("%.2f s; plain %.2f s: %.2fx", median(withLines), median(plain), ratio),
                    "at most " + TARGET + "x",
                    ratio <= TARGET);
        }
    }

    private static List<String> lines(int count, IntFunction<String> line) {
        return IntStream.range(0, count).mapToObj(line).toList();
    }

    private double time(Game game) throws IOException, InterruptedException {
        game.clean();
        List<String> command = new ArrayList<>(List.of(Commands.tool("java"), "-jar", jar.toString(), "pack"));
        command.addAll(List.of("src/main/sprites", "target/classes", "--buildDirectory=target/state"));
        return Commands.seconds(
                new ProcessBuilder(command).directory(game.folder().toFile()), game.log());
    }
}
