package dev.spriteatlas.pack.fonts;

import dev.spriteatlas.graphics.atlas.SourceData;
import dev.spriteatlas.graphics.geometry.Scale;
import dev.spriteatlas.pack.scan.SourceFile;
import dev.spriteatlas.support.diagnostics.Findings;
import java.util.List;
import java.util.Map;

/**
 * The fonts of a bake.
 *
 * @param sprites the sources that hold their glyphs, each for one variant
 * @param metrics by variant
 *
 */
public record Fonts(List<SourceFile> sprites, Map<Scale, List<SourceData.Named>> metrics, Findings findings) {}
