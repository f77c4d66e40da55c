package benchmark;

import static benchmark.Report.format;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.stream.IntStream;
import java.util.stream.Stream;

/** Saves sprites under a running {@code atlas:watch}. It counts open files in /proc, so it needs Linux. */
record WatchCase(Report report, Game game) {
    private static final int WARM_UP_SAVES = 20;
    private static final int SAVES = 500;
    private static final int IDLE_SECONDS = 40;

    void run(double peerSeconds) throws IOException, InterruptedException {
        game.clean();
        try (Watcher watcher = new Watcher(game, List.of())) {
            Process maven = watcher.maven;
            List<Double> first = save(watcher, 0, WARM_UP_SAVES);
            long heapBefore = liveHeap(maven);
            long filesBefore = openFiles(maven);
            double latency = Report.median(save(watcher, WARM_UP_SAVES, SAVES));
            long heapAfter = liveHeap(maven);
            long filesAfter = openFiles(maven);
            double idle = idleShare(maven);

            report.target(
                    "save to manifest",
                    game,
                    format(
                            "%.3f s (first %d saves %.3f s); peer %.2f s: %.0fx",
                            latency, WARM_UP_SAVES, Report.median(first), peerSeconds, peerSeconds / latency),
                    "25x",
                    peerSeconds / latency >= 25);
            report.target("idle watcher", game, format("%.2f%% of a core", 100 * idle), "under 2%", idle < 0.02);
            report.target(
                    SAVES + " saves",
                    game,
                    format(
                            "live heap %.1f to %.1f MB; open files %d to %d",
                            heapBefore / 1e6, heapAfter / 1e6, filesBefore, filesAfter),
                    "no growth (heap within 5%)",
                    heapAfter <= 1.05 * heapBefore && filesAfter <= filesBefore);
        }
    }

    private List<Double> save(Watcher watcher, int firstTurn, int count) throws IOException, InterruptedException {
        List<Double> seconds = new ArrayList<>();
        for (int turn : IntStream.range(firstTurn, firstTurn + count).toArray()) {
            seconds.add(watcher.secondsAfter(() -> game.repaint(turn)));
        }
        return seconds;
    }

    /** The bytes of reachable objects, which jcmd counts after a full collection. The least of three, in case a rescan is under way. */
    private long liveHeap(Process maven) throws IOException, InterruptedException {
        Path histogram = game.folder().resolve("histogram.txt");
        long least = Long.MAX_VALUE;
        for (int i = 0; i < 3; i++) {
            Commands.seconds(
                    new ProcessBuilder(Commands.tool("jcmd"), String.valueOf(maven.pid()), "GC.class_histogram"),
                    histogram);
            String[] words = Files.readString(histogram).strip().split("\\s+");
            least = Math.min(least, Long.parseLong(words[words.length - 1]));
        }
        return least;
    }

    private static long openFiles(Process maven) throws IOException, InterruptedException {
        long least = Long.MAX_VALUE;
        for (int i = 0; i < 3; i++) {
            try (Stream<Path> files = Files.list(Path.of("/proc", String.valueOf(maven.pid()), "fd"))) {
                least = Math.min(least, files.count());
            }
            Thread.sleep(200);
        }
        return least;
    }

    private static double idleShare(Process maven) throws InterruptedException {
        long before = maven.info().totalCpuDuration().orElseThrow().toMillis();
        Thread.sleep(1000L * IDLE_SECONDS);
        return (maven.info().totalCpuDuration().orElseThrow().toMillis() - before) / (1000.0 * IDLE_SECONDS);
    }
}
