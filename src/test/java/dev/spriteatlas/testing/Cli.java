package dev.spriteatlas.testing;

import dev.spriteatlas.support.process.JavaCommand;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;

/** The runnable jar that the build has made. */
public final class Cli {
    public static final Path JAR = Path.of(System.getProperty("it.cliJar"));

    private Cli() {}

    public static ProcessBuilder in(Path folder, List<String> arguments) {
        List<String> command = new ArrayList<>(List.of(JavaCommand.ownJava().toString(), "-jar", JAR.toString()));
        command.addAll(arguments);
        return new ProcessBuilder(command).directory(folder.toFile());
    }

    /** Takes arguments with spaces between them. */
    public static ProcessBuilder in(Path folder, String line) {
        return in(folder, List.of(line.split(" ")));
    }
}
