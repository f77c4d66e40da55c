package dev.spriteatlas.format.source.png;

import dev.spriteatlas.format.source.artwork.Artwork;
import dev.spriteatlas.format.source.artwork.DecodedSprite;
import dev.spriteatlas.graphics.image.Image;
import dev.spriteatlas.graphics.image.Orientation;
import dev.spriteatlas.support.diagnostics.FormatException;
import java.util.List;

/** A PNG file, as one still picture. */
record PngArtwork(PngFile png) implements Artwork {

    @Override
    public long memory() {
        return Image.bytes(png.width(), png.height());
    }

    @Override
    public Orientation orientation() {
        return png.orientation();
    }

    @Override
    public int spriteCount() {
        return 1;
    }

    @Override
    public DecodedSprite decode(int index) throws FormatException {
        return DecodedSprite.of(png.decode());
    }

    @Override
    public List<String> warnings() {
        return List.copyOf(png.flaws());
    }
}
