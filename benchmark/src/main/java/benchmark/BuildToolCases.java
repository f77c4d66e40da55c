package benchmark;

import static benchmark.Report.format;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;

/** What the plugins for Gradle and Vite add to their tool's own time, on a set and on a tenth of it. */
record BuildToolCases(FeatureTimer timer, Path home, Game set, Path folder) {
    private List<Game> games() throws IOException {
        return List.of(
                set.tenth(folder.resolve("small")),
                Game.copyOf(set.spriteFolder(), set.name(), folder.resolve("large")));
    }

    /** In a warm daemon, with the configuration cache. */
    void gradle() throws IOException, InterruptedException {
        for (Game game : games()) {
            Files.writeString(
                    game.folder().resolve("settings.gradle"),
                    "pluginManagement { includeBuild '" + home.resolve("../src/gradle") + "' }");
            Files.writeString(
                    game.folder().resolve("build.gradle"),
                    "plugins { id 'dev.spriteatlas' }; atlas { pack { maxWidth = 2048; maxHeight = 2048 } }");
            for (String warmUp : List.of("help", "packAtlas", "packAtlas")) {
                gradle(game, warmUp, "BUILD SUCCESSFUL");
            }
            double idle = Commands.median(timer.runs(), () -> gradle(game, "help", "Welcome"));
            double unchanged = Commands.median(timer.runs(), () -> gradle(game, "packAtlas", "packAtlas UP-TO-DATE"));
            double repainted = Commands.median(timer.runs(), () -> {
                game.repaint(0);
                return gradle(game, "packAtlas", "measured 1 file,");
            });
            double clean = Commands.median(timer.runs(), () -> {
                Commands.delete(game.folder().resolve("build"));
                return gradle(game, "packAtlas", "first build");
            });
            timer.report()
                    .figure(
                            "Gradle",
                            game,
                            format(
                                    "clean %.2f s, one sprite repainted %.2f s, nothing changed %.2f s; help %.2f s",
                                    clean, repainted, unchanged, idle));
            timer.compare(
                    "Gradle adds",
                    game,
                    clean - idle,
                    "TexturePacker",
                    new BakeCases(timer.report(), timer.runs()).peerSeconds(game),
                    0);
        }
        Commands.seconds(new ProcessBuilder("gradle", "--stop"), set.log());
    }

    private static double gradle(Game game, String task, String expected) throws IOException, InterruptedException {
        ProcessBuilder command = new ProcessBuilder("gradle", "--console=plain", "--configuration-cache", task);
        command.environment().put("JAVA_HOME", System.getProperty("java.home"));
        double seconds = Commands.seconds(command.directory(game.folder().toFile()), game.log());
        game.expectInLog(expected);
        return seconds;
    }

    /** The games lie below the benchmark's own packages, where Node finds Vite. */
    void vite(Path npmPackage) throws IOException, InterruptedException {
        for (Game game : games()) {
            Files.writeString(game.folder().resolve("package.json"), "{ \"type\": \"module\" }");
            Files.writeString(game.folder().resolve("index.html"), "<title>A game</title>");
            timer.peer(game, "tar -xzf '" + npmPackage + "'");
            // The first start makes the class data archive.
            timer.peer(game, "sh package/bin/atlas --version");
            double idle = vite(game, "");
            double clean = vite(
                    game,
                    "atlas({ sourceDirectory: 'src/main/sprites', formats: 'pixi', maxWidth: 2048, maxHeight: 2048, trim: true, mergeDuplicates: true, algorithm: 'tight' })");
            game.expectInLog("first build");
            timer.report().figure("Vite", game, format("clean %.2f s; without the plugin %.2f s", clean, idle));
            timer.compare(
                    "Vite adds",
                    game,
                    clean - idle,
                    "AssetPack",
                    timer.peer(game, "node '" + home.resolve("assetpack.js") + "'"),
                    0);
        }
    }

    private double vite(Game game, String plugin) throws IOException, InterruptedException {
        Files.writeString(
                game.folder().resolve("vite.config.js"),
                "import atlas from './package/vite.js'; export default { plugins: [" + plugin + "] };");
        ProcessBuilder build = new ProcessBuilder(
                        home.resolve("node_modules/.bin/vite").toString(), "build")
                .directory(game.folder().toFile());
        return Commands.median(timer.runs(), () -> {
            for (String made : List.of(".atlas", "public", "dist")) {
                Commands.delete(game.folder().resolve(made));
            }
            return Commands.seconds(build, game.log());
        });
    }
}
