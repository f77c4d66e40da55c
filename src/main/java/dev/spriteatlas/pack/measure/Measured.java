package dev.spriteatlas.pack.measure;

import dev.spriteatlas.graphics.atlas.SourceData;
import dev.spriteatlas.graphics.geometry.Scale;
import dev.spriteatlas.support.diagnostics.Findings;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.stream.Stream;

/**
 * The result of measuring. The catalogs leave out the files that have problems.
 *
 * @param catalogs one for each variant, in the order of {@code scales}
 * @param reusable what the next bake need not measure again
 * @param filesDecoded those that were not in the cache
 */
public record Measured(Map<Scale, Catalog> catalogs, MeasurementCache reusable, int filesDecoded, Findings findings) {

    /** With further data for each variant. */
    public Measured with(Map<Scale, List<SourceData.Named>> data, Findings more) {
        Map<Scale, Catalog> all = new LinkedHashMap<>(catalogs);
        data.forEach((scale, added) -> all.computeIfPresent(
                scale,
                (unused, old) -> new Catalog(
                        old.sprites(),
                        old.animations(),
                        old.animationSources(),
                        Stream.concat(old.data().stream(), added.stream()).toList())));
        return new Measured(all, reusable, filesDecoded, more.plus(findings));
    }
}
