package benchmark;

import static benchmark.Report.format;
import static benchmark.Report.median;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.stream.Stream;

/** Times the launcher's whole process in turns with spright, at the same settings. */
record NativePeerCase(Report report, int runs, Path cliZip, Path spright, Path folder) {
    private static final double TARGET_FOR_EACH = 1.25;
    private static final double TARGET = 2;
    private static final String SPRIGHT_SETTINGS = """
            sheet "atlas"
              max-width 2048
              max-height 2048
              padding 2 1
              pack binpack
              duplicates share
              output "peer/atlas{0-}.png"
            trim rect
            glob "src/main/sprites/**/*.png"
            """;

    void run(List<Game> games) throws IOException, InterruptedException {
        Path launcher = unzipLauncher();
        Game first = games.get(0);
        report.figure(
                "command line",
                first,
                format("the first start, which makes the class data archive: %.2f s", timeLauncher(launcher, first)));
        double allOurs = 0;
        double allTheirs = 0;
        for (Game game : games) {
            List<Double> ours = new ArrayList<>();
            List<Double> theirs = new ArrayList<>();
            for (int turn = 0; turn < runs; turn++) {
                theirs.add(timeSpright(game));
                ours.add(timeLauncher(launcher, game));
            }
            report.target(
                    "command line",
                    game,
                    compared(median(ours), median(theirs)),
                    TARGET_FOR_EACH + "x",
                    median(theirs) / median(ours) >= TARGET_FOR_EACH);
            allOurs += median(ours);
            allTheirs += median(theirs);
        }
        Game all = new Game("all together", Path.of(""), List.of());
        report.target("command line", all, compared(allOurs, allTheirs), TARGET + "x", allTheirs / allOurs >= TARGET);
    }

    private static String compared(double ours, double theirs) {
        return format("%.2f s; spright %.2f s: %.2fx", ours, theirs, theirs / ours);
    }

    private double timeSpright(Game game) throws IOException, InterruptedException {
        Commands.delete(game.folder().resolve("peer"));
        Files.deleteIfExists(game.folder().resolve("spright.json"));
        Files.writeString(game.folder().resolve("spright.conf"), SPRIGHT_SETTINGS);
        return Commands.seconds(
                new ProcessBuilder(spright.toString(), "-i", "spright.conf")
                        .directory(game.folder().toFile()),
                game.log());
    }

    private Path unzipLauncher() throws IOException, InterruptedException {
        Commands.delete(folder);
        Commands.seconds(
                new ProcessBuilder(Commands.tool("jar"), "xf", cliZip.toString())
                        .directory(Files.createDirectories(folder).toFile()),
                folder.resolveSibling("unzip.log"));
        try (Stream<Path> top = Files.list(folder)) {
            return top.findFirst().orElseThrow().resolve("bin/atlas");
        }
    }

    private double timeLauncher(Path launcher, Game game) throws IOException, InterruptedException {
        game.clean();
        List<String> command =
                new ArrayList<>(List.of("sh", launcher.toString(), "pack", "src/main/sprites", "target/classes"));
        command.addAll(List.of("--buildDirectory=target/state", "--maxWidth=2048", "--maxHeight=2048"));
        BakeCases.TIGHT.forEach(property -> command.add(property.replace("-Datlas.", "--")));
        ProcessBuilder process =
                new ProcessBuilder(command).directory(game.folder().toFile());
        process.environment().put("JAVA_HOME", System.getProperty("java.home"));
        process.environment().put("XDG_CACHE_HOME", folder.resolve("cache").toString());
        return Commands.seconds(process, game.log());
    }
}
