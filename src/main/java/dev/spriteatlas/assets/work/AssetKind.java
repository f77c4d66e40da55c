package dev.spriteatlas.assets.work;

import dev.spriteatlas.store.input.InputFile;
import dev.spriteatlas.support.diagnostics.FormatException;
import java.io.IOException;
import java.util.Collection;
import java.util.List;

/** One kind of asset. Threads share an instance. */
public interface AssetKind {
    /** The answer is remembered by the file's content and the extensions in its name, and may depend on nothing else. */
    boolean takes(InputFile file) throws IOException;

    /**
     * What a file needs of images, with their paths as the file writes them.
     *
     * @param keptImages those that it needs as they are, even if a tileset cuts them too
     */
    record Needs(List<ImageUse> uses, List<String> keptImages) {
        public static Needs keeping(Collection<String> images) {
            return new Needs(List.of(), List.copyOf(images));
        }
    }

    /** It is remembered as {@link #takes} is. */
    default Needs needs(InputFile file) throws FormatException {
        return Needs.keeping(List.of());
    }

    /** Writes the file's outputs. All that is learnt of other files must come through the work, which so knows when to bake the file again. */
    void bake(AssetWork work) throws IOException, FormatException;
}
