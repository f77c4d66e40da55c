package dev.spriteatlas.format.source.artwork;

import dev.spriteatlas.graphics.geometry.Box;
import dev.spriteatlas.graphics.geometry.Size;
import dev.spriteatlas.graphics.image.Image;
import dev.spriteatlas.support.diagnostics.FormatException;
import org.jspecify.annotations.Nullable;

/** The cells or described sprites of a picture, followed by the regions that lines cut out of the same picture. */
public final class JoinedArtwork extends ReworkedArtwork {
    private final Artwork regions;

    public JoinedArtwork(Artwork first, RegionArtwork regions) {
        super(first);
        this.regions = regions;
    }

    @Override
    public long memory() {
        return original.memory() + regions.memory();
    }

    @Override
    public int spriteCount() throws FormatException {
        return original.spriteCount() + regions.spriteCount();
    }

    @Override
    public DecodedSprite decode(int index) throws FormatException {
        int first = original.spriteCount();
        return index < first ? original.decode(index) : regions.decode(index - first);
    }

    @Override
    public @Nullable Image redraw(int index, Box part, Size size) throws FormatException {
        int first = original.spriteCount();
        return index < first ? original.redraw(index, part, size) : regions.redraw(index - first, part, size);
    }
}
