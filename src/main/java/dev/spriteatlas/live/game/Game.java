package dev.spriteatlas.live.game;

import java.nio.file.Path;
import java.util.List;

/** How to start the game in a JVM of its own. */
public record Game(
        Path java,
        String mainClass,
        List<Path> classPath,
        List<String> jvmArguments,
        List<String> arguments,
        Path workingDirectory) {}
