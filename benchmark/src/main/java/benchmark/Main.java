package benchmark;

import java.nio.file.Path;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.List;
import java.util.Optional;

/** Runs the clean bakes on every sprite folder, GPU encoding on the first, and the other cases of sprites on the largest. */
public final class Main {
    static final String VERSION = "1.0.0-SNAPSHOT";

    private static final List<String> CASES = List.of(
            "clean",
            "tight",
            "cli",
            "start",
            "earlier",
            "small",
            "scales",
            "incremental",
            "memory",
            "lines",
            "watch",
            "patch",
            "code",
            "gpu",
            "bundle",
            "fonts",
            "assets");

    private Main() {}

    public static void main(String[] arguments) throws Exception {
        int runs = 3;
        List<String> cases = CASES;
        Optional<Path> spright = Optional.empty();
        Optional<Path> font = Optional.empty();
        Optional<String> earlier = Optional.empty();
        List<Game> games = new ArrayList<>();
        Path work = Path.of(System.getProperty("benchmark.home"), "target", "work");
        for (String argument : arguments) {
            if (argument.startsWith("--runs=")) {
                runs = Integer.parseInt(argument.substring("--runs=".length()));
            } else if (argument.startsWith("--spright=")) {
                spright = Optional.of(
                        Path.of(argument.substring("--spright=".length())).toRealPath());
            } else if (argument.startsWith("--font=")) {
                font = Optional.of(
                        Path.of(argument.substring("--font=".length())).toRealPath());
            } else if (argument.startsWith("--earlier=")) {
                earlier = Optional.of(argument.substring("--earlier=".length()));
            } else if (argument.startsWith("--cases=")) {
                cases = List.of(argument.substring("--cases=".length()).split(","));
            } else {
                Path set = Path.of(argument).toRealPath();
                games.add(Game.copyOf(set, set.getFileName().toString(), work.resolve("set-" + games.size())));
            }
        }
        if ((games.isEmpty() && !List.of("fonts", "assets").containsAll(cases))
                || runs < 1
                || !CASES.containsAll(cases)) {
            System.err.println(
                    "Usage: benchmark/run [--runs=N] [--spright=FILE] [--font=FILE] [--earlier=VERSION] [--cases="
                            + String.join(",", CASES) + "] SPRITE_FOLDER...");
            System.exit(2);
        }
        Report report = new Report(runs);
        Path jar = work.resolve("../../../target/atlas-maven-plugin-" + VERSION + "-cli.jar")
                .normalize();
        if (!games.isEmpty()) {
            runOnSprites(cases, games, report, runs, work, jar, spright);
        }
        if (earlier.isPresent() && !games.isEmpty()) {
            runBesideEarlier(cases, games, new EarlierCase(report, runs, earlier.get(), work.resolve("earlier")));
        } else if (cases.contains("start") || cases.contains("earlier")) {
            System.err.println("Skipping the cases of an earlier version, since --earlier=VERSION names none.");
        }
        if (cases.contains("fonts") && font.isEmpty()) {
            System.err.println("Skipping the fonts' case, since --font=FILE names no CJK font.");
        } else if (cases.contains("fonts")) {
            new FontCase(report, runs, jar, font.get(), work.resolve("fonts")).run();
        }
        if (cases.contains("assets")) {
            new AssetsCase(report, runs, jar, work.resolve("assets")).run();
        }
        System.exit(report.allMet() ? 0 : 1);
    }

    private static void runBesideEarlier(List<String> cases, List<Game> games, EarlierCase earlier) throws Exception {
        if (cases.contains("start")) {
            earlier.skippedGoal(games.get(0));
        }
        if (cases.contains("earlier")) {
            earlier.cleanBakes(games);
            earlier.rebuilds(largest(games));
        }
    }

    private static Game largest(List<Game> games) {
        return games.stream()
                .max(Comparator.comparingInt(game -> game.sprites().size()))
                .orElseThrow();
    }

    private static void runOnSprites(
            List<String> cases, List<Game> games, Report report, int runs, Path work, Path jar, Optional<Path> spright)
            throws Exception {
        Game largest = largest(games);
        BakeCases bakes = new BakeCases(report, runs);
        for (String name : cases) {
            switch (name) {
                case "clean", "tight" -> bakes.clean(games, name.equals("tight"));
                case "cli" -> {
                    if (spright.isEmpty()) {
                        System.err.println(
                                "Skipping the command line's case, since --spright=FILE names no spright binary.");
                    } else {
                        new NativePeerCase(
                                        report,
                                        runs,
                                        jar.resolveSibling(
                                                jar.getFileName().toString().replace(".jar", ".zip")),
                                        spright.get(),
                                        work.resolve("launcher"))
                                .run(games);
                    }
                }
                case "small" -> new SizeCase(report, runs).run(games);
                case "scales" -> new SizeCase(report, runs).scalesInLittleMemory(largest);
                case "incremental" -> bakes.incremental(largest);
                case "memory" -> bakes.memory(largest, work.resolve("tenfold"));
                case "lines" -> new LinesCase(report, runs, jar).run(largest);
                case "watch" -> new WatchCase(report, largest).run(bakes.peerSeconds(largest));
                case "patch" -> {
                    for (Game game : games) {
                        new PatchCase(report, Game.copyOf(game.spriteFolder(), game.name(), work.resolve("patched")))
                                .run();
                    }
                }
                case "code" -> {
                    Path example = work.resolve("../../../examples/libgdx-game").normalize();
                    new CodeCase(report, runs, example, work.resolve("code"), 0).run();
                    new CodeCase(report, runs, example, work.resolve("code"), 500).run();
                }
                case "gpu" -> bakes.gpu(games.get(0));
                case "bundle" -> new BundleCase(report, runs).run(largest);
                default -> {}
            }
        }
    }
}
