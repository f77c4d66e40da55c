package benchmark;

import static benchmark.Report.format;
import static benchmark.Report.median;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;

/** Times whole Maven commands in turns with an earlier version of the plugin, which has a copy of the game to itself. */
record EarlierCase(Report report, int runs, String earlierVersion, Path folder) {
    /** The differences are a few hundredths of either time, so they need more runs than the other cases. */
    private static final int MORE_RUNS = 9;

    private static final double MOST_SLOWDOWN = 1.05;

    private interface Preparation {
        void apply(Game game, int turn) throws IOException;
    }

    private record Command(String name, Preparation preparation, List<String> options, String expectedLog) {}

    /** The two versions differ only in what Maven does to resolve and load them. */
    void skippedGoal(Game game) throws IOException, InterruptedException {
        Command skipped = new Command("a skipped goal", (any, turn) -> {}, List.of("-Datlas.skip"), "Skipp");
        compare(skipped, game, earlierCopyOf(game), 1);
    }

    void cleanBakes(List<Game> games) throws IOException, InterruptedException {
        Command dense = new Command("clean bake, dense", (game, turn) -> game.clean(), BakeCases.TIGHT, "Baked");
        Command plain = new Command("clean bake", (game, turn) -> game.clean(), List.of(), "Baked");
        for (Command clean : List.of(dense, plain)) {
            for (Game game : games) {
                compare(clean, game, earlierCopyOf(game), MOST_SLOWDOWN);
            }
        }
    }

    void rebuilds(Game game) throws IOException, InterruptedException {
        Game earlier = earlierCopyOf(game);
        for (Game each : List.of(game, earlier)) {
            Commands.seconds(each.maven("", "atlas:pack", List.of()), each.log());
        }
        Command unchanged = new Command("nothing changed", (any, turn) -> {}, List.of(), "Up to date");
        compare(unchanged, game, earlier, MOST_SLOWDOWN);
        Command repainted = new Command("one sprite repainted", Game::repaint, List.of(), "measured 1 file,");
        compare(repainted, game, earlier, MOST_SLOWDOWN);
    }

    private Game earlierCopyOf(Game game) throws IOException {
        Game copy = Game.copyOf(game.spriteFolder(), game.name(), folder);
        Path pom = copy.folder().resolve("pom.xml");
        Files.writeString(pom, Files.readString(pom).replace(Main.VERSION, earlierVersion));
        return copy;
    }

    /** The machine's speed drifts, so the figure is the median ratio of neighbouring runs, and the versions take turns to go first. */
    private void compare(Command command, Game game, Game earlier, double most)
            throws IOException, InterruptedException {
        List<Double> ours = new ArrayList<>();
        List<Double> theirs = new ArrayList<>();
        List<Double> ratios = new ArrayList<>();
        for (int turn = 0; turn < MORE_RUNS * runs; turn++) {
            for (Game each : turn % 2 == 0 ? List.of(game, earlier) : List.of(earlier, game)) {
                (each == game ? ours : theirs).add(seconds(command, each, turn));
            }
            ratios.add(ours.get(turn) / theirs.get(turn));
        }
        double ratio = median(ratios);
        report.target(
                command.name() + ", beside version " + earlierVersion,
                game,
                format("%.3f s; earlier %.3f s: %.3fx", median(ours), median(theirs), ratio),
                format("at most %.2fx", most),
                ratio <= most);
    }

    private static double seconds(Command command, Game game, int turn) throws IOException, InterruptedException {
        command.preparation().apply(game, turn);
        double seconds = Commands.seconds(game.maven("", "atlas:pack", command.options()), game.log());
        game.expectInLog(command.expectedLog());
        return seconds;
    }
}
