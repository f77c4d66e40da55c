package dev.spriteatlas.format.source.imageio;

import dev.spriteatlas.format.source.artwork.Artwork;
import dev.spriteatlas.format.source.artwork.Decoding;
import dev.spriteatlas.format.source.artwork.SourceType;
import dev.spriteatlas.options.Options;
import dev.spriteatlas.support.diagnostics.FormatException;
import java.util.Set;

/** JPEG, turned upright as its EXIF data says. */
public final class JpegType implements SourceType {
    @Override
    public String name() {
        return "JPEG";
    }

    @Override
    public Set<String> extensions() {
        return Set.of("jpg", "jpeg", "jfif");
    }

    @Override
    public boolean recognises(String start) {
        return start.startsWith("\u00FF\u00D8\u00FF");
    }

    @Override
    public Artwork open(byte[] bytes, Options options, Decoding decoding) throws FormatException {
        return JpegFile.open(bytes);
    }
}
