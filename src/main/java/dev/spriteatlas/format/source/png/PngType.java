package dev.spriteatlas.format.source.png;

import static dev.spriteatlas.options.PackOptions.ALSO_READ;

import dev.spriteatlas.format.source.artwork.Artwork;
import dev.spriteatlas.format.source.artwork.Decoding;
import dev.spriteatlas.format.source.artwork.SourceType;
import dev.spriteatlas.format.source.icc.ProfiledArtwork;
import dev.spriteatlas.options.AlsoRead;
import dev.spriteatlas.options.Options;
import dev.spriteatlas.support.diagnostics.FormatException;
import java.util.Set;

/** PNG, in every colour type and depth, and its animated form. */
public final class PngType implements SourceType {
    private static final Set<String> EXTENSIONS = Set.of("png", "apng");

    @Override
    public String name() {
        return "PNG";
    }

    @Override
    public Set<String> extensions() {
        return EXTENSIONS;
    }

    @Override
    public boolean recognises(String start) {
        return start.startsWith("\u0089PNG");
    }

    @Override
    public Artwork open(byte[] bytes, Options options, Decoding decoding) throws FormatException {
        PngFile png = PngFile.parse(bytes);
        Artwork artwork = png.isAnimated() && options.get(ALSO_READ).contains(AlsoRead.FRAMES)
                ? ApngFrames.read(png, options)
                : new PngArtwork(png);
        return ProfiledArtwork.of(artwork, png.profile());
    }
}
