package dev.spriteatlas.pack.measure;

import dev.spriteatlas.graphics.atlas.SourceData;
import dev.spriteatlas.graphics.geometry.Scale;
import dev.spriteatlas.pack.scan.SourceFile;
import dev.spriteatlas.support.diagnostics.FormatException;
import dev.spriteatlas.support.hash.Digest;
import java.util.List;
import java.util.Optional;
import org.jspecify.annotations.Nullable;

/**
 * One source, as measuring leaves it.
 *
 * @param uses one for each variant that is made from the source; empty after a failure
 * @param decoded whether the file had to be opened
 */
record MeasuredFile(
        SourceFile source,
        List<MeasuredFile.Use> uses,
        boolean decoded,
        @Nullable FormatException failure) {
    /** {@code source} is the file as the source of the variant, and {@code file} the hash of its content. */
    record Use(Scale variant, SourceFile source, Digest file, Measurement measurement) {}

    /** What the file says beyond its sprites, which is the same in every variant. */
    <T extends SourceData> Optional<T> data(Class<T> kind) {
        return uses.stream()
                .limit(1)
                .flatMap(use -> use.measurement().data().stream())
                .filter(kind::isInstance)
                .map(kind::cast)
                .findFirst();
    }
}
