package benchmark;

import static benchmark.Report.format;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;

/** What each kind of page adds to a dense bake, beside a tool that starts from the finished pages. */
record PageCases(FeatureTimer timer, Game large, Path folder) {
    /**
     * @param command converts the page {@code {}} into the folder {@code peer}
     * @param processes how many pages it is given at a time
     * @param most our target as a multiple of its time, or 0
     */
    private record Feature(String settings, String command, int processes, double most) {}

    private static final List<Feature> FEATURES = List.of(
            new Feature("gpuFormats=bc7", "bc7enc -C -u0 -g pages/{} peer/{}.dds", 1, 1),
            new Feature("gpuFormats=astc", "astcenc -cl pages/{} peer/{}.astc 4x4 -medium -j 2", 1, 0),
            new Feature("gpuFormats=bc3,etc2,basis", "", 0, 0),
            new Feature("pageFormat=webp", "cwebp -z 6 -exact pages/{} -o peer/{}.webp", 2, 0),
            new Feature("pageFormat=webp compression=small", "cwebp -z 6 -exact pages/{} -o peer/{}.webp", 2, 1),
            new Feature("pageFormat=webp quality=85", "cwebp -q 85 -sharp_yuv pages/{} -o peer/{}.webp", 2, 1),
            new Feature("pageFormat=png8", "pngquant --nofs 256 pages/{} -o peer/{}", 2, 0),
            new Feature("compression=small", "", 0, 0),
            new Feature("scales=1,0.5", "", 0, 0),
            new Feature("scales=1,2", "", 0, 0));

    void run() throws IOException, InterruptedException {
        Game small = large.tenth(folder);
        double plain =
                timer.time("dense", small, large, "pack", FeatureTimer.dense()).large();
        Path pages = Commands.empty(large.folder().resolve("pages"));
        for (Path page : large.pages()) {
            Files.copy(page, pages.resolve(page.getFileName()));
        }
        for (Feature feature : FEATURES) {
            String name = feature.settings();
            double added = timer.time(name, small, large, "pack", FeatureTimer.dense(name.split(" ")))
                            .large()
                    - plain;
            String tool = feature.command().split(" ")[0];
            if (!tool.isEmpty() && Commands.isOnPath(tool)) {
                double theirs =
                        timer.peer(large, "ls pages | xargs -P" + feature.processes() + " -I{} " + feature.command());
                timer.compare(name + " adds", large, added, tool, theirs, feature.most());
                if (name.startsWith("pageFormat")) {
                    long ours = large.pages().stream()
                            .mapToLong(page -> page.toFile().length())
                            .sum();
                    long peers = Commands.bytes(large.folder().resolve("peer"));
                    timer.report().figure(name, large, format("%,d bytes; %s %,d", ours, tool, peers));
                }
            }
        }
    }
}
