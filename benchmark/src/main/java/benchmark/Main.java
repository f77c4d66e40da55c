package benchmark;

import java.nio.file.Path;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.HashMap;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;

/** Runs the cases. Some take every sprite folder, some the first, and some the largest. */
public final class Main {
    private static final String ARTIFACT = "atlas-maven-plugin-1.0.0-SNAPSHOT";
    private static final Path HOME = Path.of(System.getProperty("benchmark.home"));
    private static final Path WORK = HOME.resolve("target/work");
    private static final Path BUILT = HOME.resolve("../target").normalize();

    private final Map<String, String> options;
    private final List<Game> games;
    private final int runs;
    private final Report report;

    private interface Case {
        void run() throws Exception;
    }

    private Main(Map<String, String> options, List<Game> games) {
        this.options = options;
        this.games = games;
        this.runs = Integer.parseInt(options.getOrDefault("runs", "3"));
        this.report = new Report(runs);
    }

    public static void main(String[] arguments) throws Exception {
        Map<String, String> options = new HashMap<>();
        List<Game> games = new ArrayList<>();
        for (String argument : arguments) {
            if (argument.matches("--(runs|cases|svg|font|cjkFont)=.+")) {
                options.put(argument.substring(2, argument.indexOf('=')), argument.split("=", 2)[1]);
            } else {
                Path set = Path.of(argument).toRealPath();
                games.add(Game.copyOf(set, set.getFileName().toString(), WORK.resolve("set-" + games.size())));
            }
        }
        if (games.isEmpty()) {
            System.err.println("Give at least one folder of PNG files. See docs/performance.md.");
            System.exit(2);
        }
        System.exit(new Main(options, games).run());
    }

    private int run() throws Exception {
        Map<String, Case> cases = cases();
        List<String> chosen = List.of(
                options.getOrDefault("cases", String.join(",", cases.keySet())).split(","));
        if (!cases.keySet().containsAll(chosen)) {
            System.err.println("The cases are " + cases.keySet() + ".");
            return 2;
        }
        for (String name : chosen) {
            cases.get(name).run();
        }
        return report.allMet() ? 0 : 1;
    }

    private Map<String, Case> cases() throws Exception {
        Game first = games.get(0);
        Game largest = games.stream()
                .max(Comparator.comparingInt(game -> game.sprites().size()))
                .orElseThrow();
        Path jar = BUILT.resolve(ARTIFACT + "-cli.jar");
        Launcher launcher = Launcher.unzip(BUILT.resolve(ARTIFACT + "-cli.zip"), WORK.resolve("launcher"));
        double firstStart = Commands.seconds(launcher.command(first, "", "pack", BakeCases.TIGHT), first.log());
        report.figure(
                "command line",
                first,
                Report.format("the first start, which makes the class data archive: %.2f s", firstStart));
        BakeCases bakes = new BakeCases(report, runs);
        FeatureTimer timer = new FeatureTimer(report, runs, launcher);
        SourceCases sources = new SourceCases(timer, HOME, WORK.resolve("sources"));
        BuildToolCases tools = new BuildToolCases(timer, HOME, first, WORK.resolve("tools"));

        Map<String, Case> cases = new LinkedHashMap<>();
        cases.put("clean", () -> bakes.clean(games, false));
        cases.put("cli", needing("spright", () -> new NativePeerCase(report, runs, launcher).run(games)));
        cases.put("incremental", () -> bakes.incremental(largest));
        cases.put("pages", new PageCases(timer, first, WORK.resolve("tenth"))::run);
        cases.put("svg", given("svg", () -> sources.svg(path("svg"))));
        cases.put("fonts", given("font", given("cjkFont", () -> sources.fonts(path("font"), path("cjkFont")))));
        cases.put("sounds", needing("sox", sources::sounds));
        cases.put("maps", new AssetsCase(timer, WORK.resolve("maps"))::run);
        cases.put("gradle", needing("gradle", tools::gradle));
        cases.put("vite", () -> tools.vite(BUILT.resolve(ARTIFACT + "-npm.tgz")));
        cases.put("tight", () -> bakes.clean(games, true));
        cases.put("small", () -> new SizeCase(report).run(games));
        cases.put("memory", () -> bakes.memory(largest, WORK.resolve("tenfold")));
        cases.put("lines", () -> new LinesCase(report, runs, jar).run(largest));
        cases.put("watch", () -> new WatchCase(report, largest).run(bakes.peerSeconds(largest)));
        cases.put("patch", needing("xdelta3", this::patches));
        cases.put("code", needing("Xvfb", this::savedCode));
        cases.put("bundle", () -> new BundleCase(report, runs).run(largest));
        return cases;
    }

    private void patches() throws Exception {
        for (Game game : games) {
            new PatchCase(report, Game.copyOf(game.spriteFolder(), game.name(), WORK.resolve("patched"))).run();
        }
    }

    private void savedCode() throws Exception {
        for (int moreClasses : List.of(0, 500)) {
            new CodeCase(
                            report,
                            runs,
                            HOME.resolve("../examples/libgdx-game").normalize(),
                            WORK.resolve("code"),
                            moreClasses)
                    .run();
        }
    }

    private Path path(String option) {
        return Path.of(options.get(option)).toAbsolutePath();
    }

    private Case given(String option, Case wanted) {
        return options.containsKey(option)
                ? wanted
                : () -> System.err.println("Skipping a case that needs --" + option + ".");
    }

    private static Case needing(String program, Case wanted) {
        return () -> {
            if (Commands.isOnPath(program)) {
                wanted.run();
            }
        };
    }
}
