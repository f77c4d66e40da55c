package dev.spriteatlas.live.game;

import dev.spriteatlas.live.compile.ClassFolder;
import dev.spriteatlas.live.compile.SourceModule;
import java.nio.file.Path;
import java.time.Instant;
import java.util.List;

/**
 * The code of a running game.
 *
 * @param modules those that are compiled here, each after the ones that it uses
 * @param folders the class folders on the game's class path, in its order
 * @param compiledAt when the build began that left the classes
 */
public record LiveCode(
        OnCodeChange onChange,
        List<SourceModule> modules,
        List<ClassFolder> folders,
        Instant compiledAt,
        Path workDirectory) {}
