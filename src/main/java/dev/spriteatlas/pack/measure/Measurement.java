package dev.spriteatlas.pack.measure;

import dev.spriteatlas.format.source.artwork.Clip;
import dev.spriteatlas.graphics.atlas.SourceData;
import java.util.List;

/** What measuring a file gives. It depends on the file's content and options, but not on its name. */
public record Measurement(
        List<SpriteMetrics> sprites,
        List<Clip> clips,
        List<SourceData> data,
        List<String> warnings,
        boolean dependsOnJdk) {}
