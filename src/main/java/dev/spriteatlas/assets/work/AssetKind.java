package dev.spriteatlas.assets.work;

import dev.spriteatlas.store.input.InputFile;
import dev.spriteatlas.support.diagnostics.FormatException;
import java.io.IOException;
import java.util.List;

/** One kind of asset. Threads share an instance. */
public interface AssetKind {
    /** The answer is remembered by the file's content and the extensions in its name, and may depend on nothing else. */
    boolean takes(InputFile file) throws IOException;

    /** How the file uses images, with their paths as the file writes them. It is remembered as {@link #takes} is. */
    default List<ImageUse> imageUses(InputFile file) throws FormatException {
        return List.of();
    }

    /** The images that the file needs as they are, even if a tileset cuts them too. They are given and remembered as {@link #imageUses} are. */
    default List<String> keptImages(InputFile file) throws FormatException {
        return List.of();
    }

    /** Writes the file's outputs. All that is learnt of other files must come through the work, which so knows when to bake the file again. */
    void bake(AssetWork work) throws IOException, FormatException;
}
