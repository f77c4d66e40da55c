package dev.spriteatlas.pack.source;

import dev.spriteatlas.format.source.artwork.LocalName;
import dev.spriteatlas.format.source.artwork.Origin;
import dev.spriteatlas.graphics.atlas.Shape;
import dev.spriteatlas.support.hash.Digest;

/**
 * One sprite of a source, before it has its full name.
 *
 * @param index its place among the pieces of its source
 * @param pixels stands for its content after trimming: equal hashes mean equal pixels, and where sprites may merge the reverse holds too
 */
public record Piece(int index, LocalName name, Shape shape, Digest pixels, Origin origin, Piece.Use use) {
    /** What later steps may do to a piece. */
    public enum Use {
        PLAIN,
        /** It is a nine-patch, and is never trimmed or rotated. */
        STRETCHED,
        /** Other data points into it. It is packed as it is, no line or number in its name bears on it, and a variant may lack it. */
        FINISHED,
        /** Likewise, and its pixels are numbers that must stay exact, on pages of their own. */
        EXACT
    }

    public boolean isFinished() {
        return use == Use.FINISHED || use == Use.EXACT;
    }

    /** Whether a number at the end of its name can make it a frame. A layer, or a frame that its file has numbered, is none. */
    public boolean mayBeAFrame() {
        return !isFinished()
                && name.suffix().isEmpty()
                && (name.part() == null || !origin.cuts().isEmpty());
    }

    public Piece with(Shape other) {
        return new Piece(index, name, other, pixels, origin, use);
    }
}
