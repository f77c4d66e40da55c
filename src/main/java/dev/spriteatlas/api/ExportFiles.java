package dev.spriteatlas.api;

import static java.nio.charset.StandardCharsets.UTF_8;

/**
 * Receives an exporter's files and warnings. The plugin writes the files to the output folder together with the pages.
 * If the build fails, the plugin writes neither.
 */
public interface ExportFiles {
    /**
     * Adds a file to the output.
     *
     * @param name the file's path from the manifest's folder, with forward slashes and without {@code ..}, such as
     *     {@code data/ui.json}
     * @param content the whole file
     */
    void write(String name, byte[] content);

    /** Adds a text file to the output, encoded as UTF-8. The name is as for {@link #write(String, byte[])}. */
    default void write(String name, String text) {
        write(name, text.getBytes(UTF_8));
    }

    /** Adds a line to the build's warnings. */
    void warn(String warning);
}
