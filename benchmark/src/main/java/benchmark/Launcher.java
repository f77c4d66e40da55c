package benchmark;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.stream.Stream;

/** The command line as users install it, with a class data archive of its own. */
record Launcher(Path script, Path cache) {
    static Launcher unzip(Path zip, Path folder) throws IOException, InterruptedException {
        Commands.delete(folder);
        Commands.seconds(
                new ProcessBuilder(Commands.tool("jar"), "xf", zip.toString())
                        .directory(Files.createDirectories(folder).toFile()),
                folder.resolveSibling("unzip.log"));
        try (Stream<Path> top = Files.list(folder)) {
            return new Launcher(top.findFirst().orElseThrow().resolve("bin/atlas"), folder.resolve("cache"));
        }
    }

    /** Takes the goal and the options as Maven does, and reads and writes where the benchmark's POM does. */
    ProcessBuilder command(Game game, String jvmOptions, String goal, List<String> options) {
        List<String> command = new ArrayList<>(List.of("sh", script.toString(), goal, "src/main/sprites"));
        command.addAll(List.of("target/classes", "--buildDirectory=target/state"));
        command.addAll(goal.equals("pack") ? List.of("--maxWidth=2048", "--maxHeight=2048") : List.of());
        options.forEach(property -> command.add(property.replace("-Datlas.", "--")));
        ProcessBuilder process =
                new ProcessBuilder(command).directory(game.folder().toFile());
        process.environment().put("JAVA_HOME", System.getProperty("java.home"));
        process.environment().put("JAVA_OPTS", jvmOptions);
        process.environment().put("XDG_CACHE_HOME", cache.toString());
        return process;
    }
}
