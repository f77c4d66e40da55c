package dev.spriteatlas.api;

import java.io.IOException;
import java.util.Optional;

/**
 * Writes the files that describe an atlas to one game engine. To offer an exporter, put the name of its class in the
 * file {@code META-INF/services/dev.spriteatlas.api.Exporter} of its jar.
 *
 * <p>The plugin reuses the exported files until the atlas or the exporter's jar changes. The files must therefore
 * depend on nothing else, such as the clock. The plugin may call one instance for several atlases, and from any thread.
 */
public interface Exporter {
    /**
     * {@return the name by which users choose this exporter in the option <code>formats</code>} The name may have
     * lower-case letters, digits and hyphens, as in {@code my-engine}.
     */
    String id();

    /**
     * Writes the files for one variant of an atlas. With the option {@code scales}, this method is called once for each
     * variant. Start each file's name with {@link AtlasView#name}, so that the variants' files do not clash.
     *
     * @throws IOException to fail the build with the exception's message. Any other exception does the same. The
     *     outputs of the last good build are kept.
     */
    void export(AtlasView atlas, ExportFiles files) throws IOException;

    /**
     * {@return the direction in which the packer may rotate sprites, which must be one that the engine can undo} With
     * {@link Turn#NONE}, a build that sets the option {@code rotate} is refused.
     */
    default Turn turn() {
        return Turn.NONE;
    }

    /** {@return whether the engine needs all frames of an animation to be on the same page} */
    default boolean needsAnimationsOnOnePage() {
        return false;
    }

    /**
     * {@return why the format cannot carry a name, or empty if the name is fine} The plugin prints the reason after the
     * name, so write the rest of that sentence: {@code "has a colon, which the libgdx format cannot carry"}.
     *
     * @param name the name of a sprite or an animation
     */
    default Optional<String> refuseName(String name) {
        return Optional.empty();
    }

    /**
     * {@return why the engine cannot load a type of page file, or empty if the type is fine} Write the rest of a
     * sentence that starts with the engine's name: {@code "has no WebP decoder"}.
     *
     * @param extension the extension of the page files, such as {@code png} or {@code webp}
     */
    default Optional<String> refusePages(String extension) {
        return Optional.empty();
    }
}
