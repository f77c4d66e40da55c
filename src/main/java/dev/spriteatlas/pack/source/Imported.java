package dev.spriteatlas.pack.source;

import dev.spriteatlas.format.source.artwork.Clip;
import dev.spriteatlas.graphics.atlas.SourceData;
import java.util.List;

/**
 * What reading a source gives. It depends on the source's files and settings, but not on its name.
 *
 * @param data each with what follows the source's name in its own
 * @param recoloured the indices of the source's {@code recolor} steps that have found their colour
 * @param lacking what the settings have asked of the source in vain, as messages name it
 * @param warnings each continues a sentence that starts with the source's file
 */
public record Imported(
        List<Piece> pieces,
        List<Clip> clips,
        List<SourceData.Named> data,
        List<Integer> recoloured,
        List<String> lacking,
        List<String> warnings,
        boolean dependsOnJdk) {}
