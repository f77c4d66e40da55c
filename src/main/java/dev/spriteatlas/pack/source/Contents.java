package dev.spriteatlas.pack.source;

import dev.spriteatlas.graphics.image.Image;
import dev.spriteatlas.options.Options;
import dev.spriteatlas.store.input.InputFile;
import dev.spriteatlas.support.diagnostics.Findings;
import dev.spriteatlas.support.diagnostics.FormatException;
import dev.spriteatlas.support.hash.Digest;
import java.io.IOException;
import java.util.List;
import java.util.Optional;

/** The files of a source, and how to get sprites out of them. A source shares its contents with its copies and its variants. */
public interface Contents {
    /** Takes the pieces as they are cut, so that only one is in memory. */
    interface Sink {
        /** Announces so many pieces. Returns false if the atlas then has too many, and cutting them would be in vain. */
        default boolean expect(int pieces) {
            return true;
        }

        void accept(Piece piece, Image pixels) throws IOException;
    }

    /** Every file that {@link #read} opens. */
    List<InputFile> files();

    /** Stands for all that decides the result besides the bytes of the files and a source's shaping. */
    Digest key(Options options);

    /**
     * Gives a result for each source, and decodes the files once for all. The sources have these contents and one key. An
     * {@code IOException} is not the files' fault.
     */
    List<Imported> read(List<Source> sources, Reads reads, Sink sink) throws IOException, FormatException;

    /** Is called for each of its sources once all importers have claimed, for contents that borrow the sprites of other sources. */
    default void borrow(Source own, Sources all, Findings.Builder findings) {}

    /** Whether reading takes long, and much of the heap. Such contents are read alone, and their pixels are kept for the next bake. */
    default boolean isCostly() {
        return false;
    }

    /** The image in which the origins of the pieces lie. Empty if the pieces are made, not cut. */
    default Optional<InputFile> picture() {
        return Optional.empty();
    }
}
