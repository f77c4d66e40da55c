package dev.spriteatlas.format.source.webp;

import dev.spriteatlas.format.source.artwork.Artwork;
import dev.spriteatlas.format.source.artwork.Decoding;
import dev.spriteatlas.format.source.artwork.SourceType;
import dev.spriteatlas.options.AlsoRead;
import dev.spriteatlas.options.Options;
import dev.spriteatlas.support.diagnostics.FormatException;
import java.util.Optional;
import java.util.Set;

/** WebP, lossless or lossy, still or animated. */
public final class WebpType implements SourceType {
    @Override
    public String name() {
        return "WebP";
    }

    @Override
    public Set<String> extensions() {
        return Set.of("webp");
    }

    @Override
    public Optional<AlsoRead> alsoRead() {
        return Optional.of(AlsoRead.WEBP);
    }

    @Override
    public boolean recognises(String start) {
        return start.startsWith("RIFF") && start.startsWith("WEBP", 8);
    }

    @Override
    public Artwork open(byte[] bytes, Options options, Decoding decoding) throws FormatException {
        return WebpFile.open(bytes, options, decoding.webp());
    }
}
