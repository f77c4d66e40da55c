package benchmark;

import static benchmark.Report.format;
import static benchmark.Report.median;

import java.io.IOException;
import java.nio.file.Files;
import java.util.ArrayList;
import java.util.List;

/** Times the launcher's whole process in turns with spright, at the same settings. */
record NativePeerCase(Report report, int runs, Launcher launcher) {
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
        for (Game game : games) {
            List<Double> ours = new ArrayList<>();
            List<Double> theirs = new ArrayList<>();
            for (int turn = 0; turn < runs; turn++) {
                theirs.add(timeSpright(game));
                ours.add(timeLauncher(game));
            }
            report.target(
                    "command line",
                    game,
                    compared(median(ours), median(theirs)),
                    TARGET + "x",
                    median(theirs) / median(ours) >= TARGET);
        }
    }

    private static String compared(double ours, double theirs) {
        return format("%.2f s; spright %.2f s: %.2fx", ours, theirs, theirs / ours);
    }

    private double timeSpright(Game game) throws IOException, InterruptedException {
        Commands.delete(game.folder().resolve("peer"));
        Files.deleteIfExists(game.folder().resolve("spright.json"));
        Files.writeString(game.folder().resolve("spright.conf"), SPRIGHT_SETTINGS);
        return Commands.seconds(
                new ProcessBuilder("spright", "-i", "spright.conf")
                        .directory(game.folder().toFile()),
                game.log());
    }

    private double timeLauncher(Game game) throws IOException, InterruptedException {
        game.clean();
        return Commands.seconds(launcher.command(game, "", "pack", BakeCases.TIGHT), game.log());
    }
}
