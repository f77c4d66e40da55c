package dev.spriteatlas.pack.read;

import dev.spriteatlas.pack.source.Imported;
import dev.spriteatlas.pack.source.Source;
import dev.spriteatlas.support.diagnostics.FormatException;
import java.util.List;
import org.jspecify.annotations.Nullable;

/**
 * A source with what it holds.
 *
 * @param imported empty after a failure
 * @param fresh whether the cache did not have it
 */
public record Read(
        Source source, Imported imported, @Nullable FormatException failure, boolean fresh) {
    static Read failed(Source source, FormatException failure) {
        return new Read(
                source,
                new Imported(List.of(), List.of(), List.of(), List.of(), List.of(), List.of(), false),
                failure,
                false);
    }
}
