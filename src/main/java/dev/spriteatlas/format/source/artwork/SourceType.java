package dev.spriteatlas.format.source.artwork;

import static dev.spriteatlas.options.PackOptions.ALSO_READ;

import dev.spriteatlas.options.AlsoRead;
import dev.spriteatlas.options.Options;
import dev.spriteatlas.support.diagnostics.FormatException;
import java.util.Optional;
import java.util.Set;

/** One kind of file that holds sprites. Its class is loaded for every bake, so it must not load a decoder to answer. */
public interface SourceType {
    /** As messages name it. */
    String name();

    /** In lower case. A file with one of these is an error if it turns out to be no image. */
    Set<String> extensions();

    /** What {@code alsoRead} must hold for such a file to be read; empty if it always is. */
    default Optional<AlsoRead> alsoRead() {
        return Optional.empty();
    }

    default boolean isReadWith(Options options) {
        return alsoRead().isEmpty()
                || options.get(ALSO_READ).contains(alsoRead().get());
    }

    /** Takes the file's first bytes, each as one character. */
    boolean recognises(String start);

    /**
     * Checks the file's structure, but decodes no pixel yet.
     *
     * @param options those that importing reads
     */
    Artwork open(byte[] bytes, Options options, Decoding decoding) throws FormatException;
}
