package dev.spriteatlas.runtime;

import java.io.IOException;

/** Where the files of an atlas are read from. Paths have slashes. */
interface AssetSource {

    byte[] read(String path) throws IOException;

    /** Whether files may be replaced while the game runs. */
    default boolean isLive() {
        return false;
    }

    /** Changes when the file is replaced. */
    default Object version(String path) {
        return "";
    }
}
