package dev.spriteatlas.format.source.imageio;

import dev.spriteatlas.format.source.artwork.Artwork;
import dev.spriteatlas.format.source.artwork.Decoding;
import dev.spriteatlas.format.source.artwork.SourceType;
import dev.spriteatlas.options.AlsoRead;
import dev.spriteatlas.options.Options;
import dev.spriteatlas.support.diagnostics.FormatException;
import java.util.Optional;
import java.util.Set;

/** Photoshop files, of which the flattened picture is read. */
public final class PsdType implements SourceType {
    @Override
    public String name() {
        return "PSD";
    }

    @Override
    public Set<String> extensions() {
        return Set.of("psd", "psb");
    }

    @Override
    public Optional<AlsoRead> alsoRead() {
        return Optional.of(AlsoRead.PSD);
    }

    @Override
    public boolean recognises(String start) {
        return start.startsWith("8BPS");
    }

    @Override
    public Artwork open(byte[] bytes, Options options, Decoding decoding) throws FormatException {
        return PsdFile.open(bytes);
    }
}
