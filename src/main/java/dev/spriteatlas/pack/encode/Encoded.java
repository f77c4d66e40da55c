package dev.spriteatlas.pack.encode;

import dev.spriteatlas.graphics.atlas.PageFile;
import dev.spriteatlas.store.publish.Output;
import dev.spriteatlas.support.diagnostics.Findings;
import java.util.List;

/**
 * The result of encoding.
 *
 * @param files what the manifest says of the outputs
 * @param reusable what the next bake need not encode again
 * @param bandsDrawn those of all the {@code bands} that could not be reused
 * @param hasDrafts whether a build that ships would write some file differently
 */
public record Encoded(
        List<PageFile> files,
        List<Output> outputs,
        List<EncodedFile> reusable,
        int bandsDrawn,
        int bands,
        boolean hasDrafts,
        Findings findings) {}
