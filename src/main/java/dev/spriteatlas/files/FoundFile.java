package dev.spriteatlas.files;

import java.nio.file.Path;

/**
 * A file that a scan met.
 *
 * @param path below the scanned folder, with slashes, in NFC
 */
public record FoundFile(String path, Path file, Stamp stamp) {}
