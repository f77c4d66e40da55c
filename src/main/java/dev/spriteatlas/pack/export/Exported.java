package dev.spriteatlas.pack.export;

import dev.spriteatlas.graphics.atlas.Atlas;
import dev.spriteatlas.store.publish.Output;
import dev.spriteatlas.support.diagnostics.Findings;
import java.util.List;
import java.util.Optional;

/**
 * The result of exporting.
 *
 * @param outputs with the manifest last
 * @param hash the manifest's; empty if there are no pages, and so no manifest
 */
public record Exported(Atlas atlas, List<Output> outputs, Optional<String> hash, Findings findings) {}
