package dev.spriteatlas.pack.source;

import dev.spriteatlas.format.source.artwork.Clip;
import dev.spriteatlas.format.source.artwork.LocalName;
import dev.spriteatlas.graphics.atlas.SourceData;
import java.util.List;

/**
 * What reading a source gives. It depends on the source's files and settings, but not on its name.
 *
 * @param recoloured the indices of the source's {@code recolor} steps that have found their colour
 * @param warnings each continues a sentence that starts with the source's file
 */
public record Imported(
        List<Piece> pieces,
        List<Clip> clips,
        List<Imported.Data> data,
        List<Integer> recoloured,
        List<String> warnings,
        boolean dependsOnJdk) {
    /** A fact beside the sprites, such as a font's metrics, with its name within the source. */
    public record Data(LocalName name, SourceData data) {}
}
