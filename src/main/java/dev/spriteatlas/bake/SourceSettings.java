package dev.spriteatlas.bake;

import java.nio.file.Path;
import dev.spriteatlas.files.PathFilter;
import dev.spriteatlas.source.SpriteSettings;
/** Where the sprites are, and the settings that an atlas.properties may override. */
public record SourceSettings(Path directory, PathFilter filter, SpriteSettings defaults, boolean failIfEmpty) {}
