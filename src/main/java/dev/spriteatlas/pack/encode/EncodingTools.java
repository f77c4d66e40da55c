package dev.spriteatlas.pack.encode;

import dev.spriteatlas.store.publish.Staging;
import dev.spriteatlas.support.diagnostics.BuildLog;
import dev.spriteatlas.support.process.Libraries;
import dev.spriteatlas.support.threads.Workers;
import java.nio.file.Path;

/**
 * What codecs work with.
 *
 * @param nativesDirectory where child JVMs may unpack native libraries, which stay there between builds
 * @param draft whether time counts for more than bytes and quality
 */
public record EncodingTools(
        Staging staging, Workers workers, Libraries libraries, Path nativesDirectory, BuildLog log, boolean draft) {}
