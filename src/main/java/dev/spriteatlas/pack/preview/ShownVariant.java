package dev.spriteatlas.pack.preview;

import dev.spriteatlas.graphics.atlas.Atlas;
import dev.spriteatlas.pack.measure.Catalog;
import java.nio.file.Path;
import java.util.Map;

/**
 * What the preview needs of one variant.
 *
 * @param contents where each page file's bytes are, by its name
 * @param draft whether the files that ship will differ
 */
public record ShownVariant(Atlas atlas, Catalog catalog, Map<String, Path> contents, boolean draft) {}
