package dev.spriteatlas.runtime;

import java.io.IOException;
import java.nio.ByteBuffer;

/**
 * A place from which files are read, such as a folder or a jar. This class and those that use it keep to the part of the JDK
 * that Android and TeaVM have. All that needs more is in {@link JdkOrigin}.
 */
abstract class Origin {
    /** Whether the game was started by {@code atlas:run}, or with the same system property by another tool. */
    static boolean isLiveGame() {
        return Boolean.parseBoolean(System.getProperty("atlas.live"));
    }

    abstract byte[] read(String path) throws IOException;

    /** Whether a build may replace the files while the game runs. */
    boolean isLive() {
        return false;
    }

    /** A value to compare with {@code equals}. The value changes when the file is replaced. */
    Object version(String path) {
        return "";
    }

    /** False only if the bytes are known to have another SHA-256 hash. */
    boolean mayHaveHash(byte[] bytes, String sha256) {
        return true;
    }

    /** Waits a moment for a build that may be putting its files in place. Returns false if there is no use in waiting. */
    boolean awaitBuild() {
        return false;
    }

    /** A source tells nothing about its files but their bytes. So in a live game, the way to see a change is to read them again. */
    static Origin of(AssetSource source) {
        boolean live = isLiveGame();
        return new Origin() {
            @Override
            byte[] read(String path) throws IOException {
                try {
                    return source.read(path);
                } catch (RuntimeException e) {
                    throw new IOException(e.getMessage(), e);
                }
            }

            @Override
            boolean isLive() {
                return live;
            }

            @Override
            Object version(String path) {
                try {
                    return live ? ByteBuffer.wrap(read(path)) : "";
                } catch (IOException missing) {
                    return "";
                }
            }
        };
    }
}
