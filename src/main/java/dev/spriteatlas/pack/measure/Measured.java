package dev.spriteatlas.pack.measure;

import dev.spriteatlas.graphics.geometry.Scale;
import dev.spriteatlas.support.diagnostics.Findings;
import java.util.Map;

/**
 * The result of measuring. The catalogs leave out the files that have problems.
 *
 * @param catalogs one for each variant, in the order of {@code scales}
 * @param reusable what the next bake need not measure again
 * @param filesDecoded those that were not in the cache
 */
public record Measured(Map<Scale, Catalog> catalogs, MeasurementCache reusable, int filesDecoded, Findings findings) {}
