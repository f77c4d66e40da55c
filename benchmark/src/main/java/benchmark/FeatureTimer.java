package benchmark;

import static benchmark.Report.format;

import java.io.IOException;
import java.util.List;
import java.util.stream.Stream;

/** Times a feature on a small input and on ten times as much, through the launcher and Maven, in a heap of 256 MB. */
record FeatureTimer(Report report, int runs, Launcher launcher) {
    private static final String HEAP = "-Xmx256m";
    private static final int MOST_GROWTH = 12;

    /** The seconds of the launcher's whole process on each input. */
    record Times(double small, double large) {}

    /** Takes settings such as {@code trim=true}. The launcher's outputs for the large input stay. */
    Times time(String name, Game small, Game large, String goal, List<String> settings)
            throws IOException, InterruptedException {
        List<String> options = options(settings);
        double smallMaven = seconds(small, small.maven(HEAP, "atlas:" + goal, options));
        double largeMaven = seconds(large, large.maven(HEAP, "atlas:" + goal, options));
        Times times = new Times(
                seconds(small, launcher.command(small, HEAP, goal, options)),
                seconds(large, launcher.command(large, HEAP, goal, options)));
        double growth = times.large / times.small;
        report.target(
                name,
                large,
                format(
                        "launcher %.2f s, a tenth %.2f s: %.1fx; Maven %.2f s, a tenth %.2f s",
                        times.large, times.small, growth, largeMaven, smallMaven),
                "at most " + MOST_GROWTH + "x",
                growth <= MOST_GROWTH);
        return times;
    }

    /** Only through the launcher. */
    double launch(Game game, List<String> settings) throws IOException, InterruptedException {
        return seconds(game, launcher.command(game, HEAP, "pack", options(settings)));
    }

    private static List<String> options(List<String> settings) {
        return settings.stream().map(each -> "-Datlas." + each).toList();
    }

    private double seconds(Game game, ProcessBuilder command) throws IOException, InterruptedException {
        return Commands.median(runs, () -> {
            game.clean();
            double seconds = Commands.seconds(command, game.log());
            game.expectInLog("Baked");
            return seconds;
        });
    }

    /** A shell command in the game's folder, which starts with an empty folder {@code peer}. */
    double peer(Game game, String command) throws IOException, InterruptedException {
        return Commands.median(runs, () -> {
            Commands.empty(game.folder().resolve("peer"));
            return Commands.seconds(
                    new ProcessBuilder("sh", "-c", command)
                            .directory(game.folder().toFile()),
                    game.log());
        });
    }

    /** With a target of zero, it is only a figure. */
    void compare(String name, Game game, double ours, String peer, double theirs, double most) {
        String measured = format("%.2f s; %s %.2f s: %.2f times its time", ours, peer, theirs, ours / theirs);
        if (most == 0) {
            report.figure(name, game, measured);
        } else {
            report.target(name, game, measured, format("at most %.1f", most), ours / theirs <= most);
        }
    }

    static List<String> dense(String... more) {
        return Stream.concat(BakeCases.TIGHT.stream().map(each -> each.replace("-Datlas.", "")), Stream.of(more))
                .toList();
    }
}
