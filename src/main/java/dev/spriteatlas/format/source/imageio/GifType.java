package dev.spriteatlas.format.source.imageio;

import dev.spriteatlas.format.source.artwork.Artwork;
import dev.spriteatlas.format.source.artwork.Decoding;
import dev.spriteatlas.format.source.artwork.SourceType;
import dev.spriteatlas.options.Options;
import dev.spriteatlas.support.diagnostics.FormatException;
import java.util.Set;

/** GIF, still or animated. */
public final class GifType implements SourceType {
    @Override
    public String name() {
        return "GIF";
    }

    @Override
    public Set<String> extensions() {
        return Set.of("gif");
    }

    @Override
    public boolean recognises(String start) {
        return start.startsWith("GIF87a") || start.startsWith("GIF89a");
    }

    @Override
    public Artwork open(byte[] bytes, Options options, Decoding decoding) throws FormatException {
        return GifFile.open(bytes, options);
    }
}
