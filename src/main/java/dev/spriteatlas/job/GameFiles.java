package dev.spriteatlas.job;

import java.nio.file.Path;
import java.util.List;

/**
 * The baked assets or the bundle of one job, which a running game may hold.
 *
 * @param folder the job's output folder
 * @param readerOnly whether a game can open them only with the generated reader
 */
public record GameFiles(Path folder, List<Path> files, boolean readerOnly) {
    public static final GameFiles NONE = new GameFiles(Path.of(""), List.of(), false);
}
