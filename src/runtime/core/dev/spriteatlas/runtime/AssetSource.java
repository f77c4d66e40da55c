package dev.spriteatlas.runtime;

import java.io.IOException;

/**
 * Gives the reader the bytes of a game's files. Supply one where the game has neither folders nor a class path, as on Android and
 * the web. In libGDX, that is {@code path -> Gdx.files.internal(path).readBytes()}.
 */
@FunctionalInterface
public interface AssetSource {
    /** Reads a whole file. The path has forward slashes, as in {@code gfx/atlas.png}. */
    byte[] read(String path) throws IOException;
}
