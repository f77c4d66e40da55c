package dev.spriteatlas.format.source.artwork;

import dev.spriteatlas.graphics.geometry.Box;
import dev.spriteatlas.graphics.image.Image;
import dev.spriteatlas.support.diagnostics.FormatException;

/**
 * One frame of an animated image as it is stored: a part of the canvas, drawn over what the frames before it left.
 *
 * @param blends false if it replaces what is under it, transparent pixels included
 */
public record FramePatch(Box box, int millis, boolean blends, FramePatch.Disposal disposal, FramePatch.Decoder pixels) {
    /** What becomes of the frame's box before the next frame is drawn. */
    public enum Disposal {
        KEEP,
        CLEAR,
        RESTORE
    }

    /** Gives an image of the box's size. */
    public interface Decoder {
        Image decode() throws FormatException;
    }
}
