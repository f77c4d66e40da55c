package dev.spriteatlas.assets;

import java.nio.file.Path;
import java.util.List;
import java.util.function.Supplier;

/**
 * The libraries that a game runs with.
 *
 * @param declared any text that changes when they do
 * @param classPath their jars and class folders. It may download them, so it is asked only when needed
 */
public record Dependencies(String declared, Supplier<List<Path>> classPath) {
    public static final Dependencies NONE = new Dependencies("", List::of);
}
