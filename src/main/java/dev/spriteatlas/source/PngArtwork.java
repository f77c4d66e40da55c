package dev.spriteatlas.source;

import dev.spriteatlas.image.Image;
import dev.spriteatlas.model.FormatException;
import dev.spriteatlas.model.Marks;
import dev.spriteatlas.png.PngFile;

/** A PNG file, which is one picture. */
record PngArtwork(PngFile png) implements Artwork {

    @Override
    public long memory() {
        return Image.bytes(png.width(), png.height());
    }

    @Override
    public int pictures() {
        return 1;
    }

    @Override
    public Picture picture(int index) throws FormatException {
        return new Picture("", png.decode(), Marks.NONE);
    }
}
