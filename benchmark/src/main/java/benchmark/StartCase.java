package benchmark;

import static benchmark.Report.format;
import static benchmark.Report.median;

import java.io.IOException;
import java.util.ArrayList;
import java.util.List;

/** Times a skipped goal in turns with an earlier plugin's. They differ in resolving and loading the plugin's libraries. */
record StartCase(Report report, int runs, String earlierVersion) {
    void run(Game game) throws IOException, InterruptedException {
        List<Double> ours = new ArrayList<>();
        List<Double> earlier = new ArrayList<>();
        // The difference is a few hundredths of either time.
        for (int turn = 0; turn < 9 * runs; turn++) {
            ours.add(skipped(game, Main.VERSION));
            earlier.add(skipped(game, earlierVersion));
        }
        double ratio = median(ours) / median(earlier);
        String measured =
                format("%.3f s; version %s %.3f s: %.3fx", median(ours), earlierVersion, median(earlier), ratio);
        report.target("a skipped goal", game, measured, "no slower", ratio <= 1);
    }

    private static double skipped(Game game, String version) throws IOException, InterruptedException {
        String goal = "dev.spriteatlas:atlas-maven-plugin:" + version + ":pack";
        return Commands.seconds(game.maven("", goal, List.of("-Datlas.skip")), game.log());
    }
}
