package dev.spriteatlas.live.compile;

import java.nio.file.Path;
import java.util.List;

/**
 * A compiler and how it is called.
 *
 * @param java the launcher of its JDK
 * @param arguments as on javac's command line, without class path, output folders and sources
 */
public record Javac(Path java, List<String> arguments) {
    private static final String FOR_THE_JVM = "-J";

    List<String> options() {
        return arguments.stream()
                .filter(argument -> !argument.startsWith(FOR_THE_JVM))
                .toList();
    }

    /** What decides whether two modules can share a compiler's process. */
    record Jvm(Path java, List<String> options) {}

    Jvm jvm() {
        return new Jvm(
                java,
                arguments.stream()
                        .filter(argument -> argument.startsWith(FOR_THE_JVM))
                        .map(argument -> argument.substring(FOR_THE_JVM.length()))
                        .toList());
    }
}
