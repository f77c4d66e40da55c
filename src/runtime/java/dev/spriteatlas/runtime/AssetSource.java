package dev.spriteatlas.runtime;

import java.io.IOException;

/** A place from which an atlas's files are read, such as a folder or a jar. Paths use forward slashes. */
interface AssetSource {

    byte[] read(String path) throws IOException;

    /** Whether a build may replace the files while the game runs. */
    default boolean isLive() {
        return false;
    }

    /** A value to compare with {@code equals}. The value changes when the file is replaced. */
    default Object version(String path) {
        return "";
    }
}
