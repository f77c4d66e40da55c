package dev.spriteatlas.format.source.png;

import dev.spriteatlas.format.png.Chunks;
import dev.spriteatlas.format.source.artwork.AnimatedArtwork;
import dev.spriteatlas.format.source.artwork.Artwork;
import dev.spriteatlas.format.source.artwork.FramePatch;
import dev.spriteatlas.graphics.geometry.Box;
import dev.spriteatlas.graphics.geometry.Size;
import dev.spriteatlas.options.Options;
import dev.spriteatlas.support.diagnostics.FormatException;
import dev.spriteatlas.support.diagnostics.Words;
import java.nio.ByteBuffer;
import java.util.ArrayList;
import java.util.List;

/** Reads the chunks that make a PNG an animation. */
final class ApngFrames {
    private static final int CONTROL_BYTES = 26;
    private static final int SEQUENCE_BYTES = 4;

    private final PngFile png;
    private final List<FramePatch> frames = new ArrayList<>();
    private List<ByteBuffer> dataOfFrame = new ArrayList<>();
    private long declaredFrames;
    private int plays;

    private ApngFrames(PngFile png) {
        this.png = png;
    }

    static Artwork read(PngFile png, Options options) throws FormatException {
        ApngFrames animation = new ApngFrames(png);
        for (PngChunks.Chunk chunk : png.chunks()) {
            animation.add(chunk.type(), chunk.data().slice());
        }
        if (animation.frames.isEmpty() || animation.frames.size() < animation.declaredFrames) {
            throw new FormatException("it has " + Words.count(animation.frames.size(), "frame")
                    + ", and its acTL chunk declares " + animation.declaredFrames);
        }
        return new AnimatedArtwork(
                new Size(png.width(), png.height()), animation.frames, animation.plays, options, png.flaws());
    }

    /** Pixels before the first fcTL chunk are the still picture, which is then no frame. */
    private void add(int type, ByteBuffer data) throws FormatException {
        if (type == Chunks.ANIMATION) {
            declaredFrames = Integer.toUnsignedLong(
                    withBytes(data, 2 * Integer.BYTES, type).getInt());
            plays = Math.max(0, data.getInt());
        } else if (type == Chunks.FRAME_CONTROL) {
            dataOfFrame = new ArrayList<>();
            frames.add(frame(withBytes(data, CONTROL_BYTES, type).position(SEQUENCE_BYTES), dataOfFrame));
        } else if (type == Chunks.IDAT) {
            dataOfFrame.add(data);
        } else if (type == Chunks.FRAME_DATA) {
            dataOfFrame.add(withBytes(data, SEQUENCE_BYTES, type)
                    .position(SEQUENCE_BYTES)
                    .slice());
        }
    }

    private static ByteBuffer withBytes(ByteBuffer data, int count, int type) throws FormatException {
        if (data.remaining() < count) {
            throw new FormatException(
                    "a " + Chunks.name(type) + " chunk has " + data.remaining() + " bytes; expected " + count);
        }
        return data;
    }

    private FramePatch frame(ByteBuffer control, List<ByteBuffer> data) throws FormatException {
        int width = control.getInt();
        int height = control.getInt();
        Box box = new Box(control.getInt(), control.getInt(), width, height);
        if (!box.liesWithin(png.width(), png.height())) {
            throw new FormatException("frame " + frames.size() + " lies outside the image");
        }
        int numerator = control.getChar();
        int denominator = control.getChar();
        denominator = denominator == 0 ? 100 : denominator;
        FramePatch.Disposal disposal = switch (control.get()) {
            case 1 -> FramePatch.Disposal.CLEAR;
            case 2 -> FramePatch.Disposal.RESTORE;
            default -> FramePatch.Disposal.KEEP;
        };
        int millis = (1000 * numerator + denominator / 2) / denominator;
        return new FramePatch(box, millis, control.get() == 1, disposal, () -> png.decode(width, height, data));
    }
}
