package dev.spriteatlas.format.source.imageio;

import dev.spriteatlas.format.source.artwork.Artwork;
import dev.spriteatlas.format.source.artwork.Decoding;
import dev.spriteatlas.format.source.artwork.SourceType;
import dev.spriteatlas.options.Options;
import dev.spriteatlas.support.diagnostics.FormatException;
import java.util.Set;

/** Windows bitmaps. */
public final class BmpType implements SourceType {
    @Override
    public String name() {
        return "BMP";
    }

    @Override
    public Set<String> extensions() {
        return Set.of("bmp");
    }

    /** Text can start with BM too, but has no zeros where the header's small size stands. */
    @Override
    public boolean recognises(String start) {
        return start.startsWith("BM") && start.startsWith("\0\0\0", 15);
    }

    @Override
    public Artwork open(byte[] bytes, Options options, Decoding decoding) throws FormatException {
        return BmpFile.open(bytes);
    }
}
