package dev.spriteatlas.format.source.imageio;

import static dev.spriteatlas.options.PackOptions.ALSO_READ;
import static java.nio.charset.StandardCharsets.ISO_8859_1;

import dev.spriteatlas.format.source.artwork.AnimatedArtwork;
import dev.spriteatlas.format.source.artwork.Artwork;
import dev.spriteatlas.format.source.artwork.FramePatch;
import dev.spriteatlas.graphics.geometry.Box;
import dev.spriteatlas.graphics.geometry.Size;
import dev.spriteatlas.graphics.image.Image;
import dev.spriteatlas.options.AlsoRead;
import dev.spriteatlas.options.Options;
import dev.spriteatlas.support.diagnostics.FormatException;
import dev.spriteatlas.support.diagnostics.Limits;
import dev.spriteatlas.support.diagnostics.Words;
import java.io.ByteArrayOutputStream;
import java.nio.ByteBuffer;
import java.nio.ByteOrder;
import java.util.ArrayList;
import java.util.List;

/**
 * Walks the blocks of a GIF. ImageIO only expands each frame's pixels: it composes no frames, and it mixes up the rows
 * of an interlaced frame that has fewer than five.
 */
final class GifFile {
    private static final int EXTENSION = 0x21;
    private static final int IMAGE = 0x2C;
    private static final int TRAILER = 0x3B;
    private static final int FRAME_CONTROL = 0xF9;
    private static final int APPLICATION = 0xFF;
    private static final int HAS_COLOURS = 0x80;
    private static final int INTERLACED = 0x40;
    private static final int HEADER_BYTES = 13;
    private static final int CONTROL_BYTES = 8;
    private static final int DESCRIPTOR_BYTES = 10;
    private static final int NO_CONTROL = -1;

    private final byte[] bytes;
    private final ByteBuffer in;
    private final List<FramePatch> frames = new ArrayList<>();
    private int firstBlock;
    private int control = NO_CONTROL;

    /** Without a loop extension, an animation plays once. */
    private int repeat = 1;

    private GifFile(byte[] bytes) {
        this.bytes = bytes;
        this.in = ByteBuffer.wrap(bytes).order(ByteOrder.LITTLE_ENDIAN);
    }

    static Artwork open(byte[] bytes, Options options) throws FormatException {
        GifFile gif = new GifFile(bytes);
        boolean allFrames = options.get(ALSO_READ).contains(AlsoRead.FRAMES);
        try {
            // Two are enough to tell that it is animated.
            gif.readBlocks(allFrames ? Limits.SPRITES + 1 : 2);
        } catch (IndexOutOfBoundsException e) {
            if (allFrames || gif.frames.isEmpty()) {
                throw new FormatException(
                        "the GIF data is truncated after " + Words.count(gif.frames.size(), "whole frame"), e);
            }
        }
        if (gif.frames.isEmpty()) {
            throw new FormatException("the GIF data has no frame");
        }
        Box first = gif.frames.get(0).box();
        Size screen = new Size(
                Math.max(gif.in.getChar(6), first.x() + first.width()),
                Math.max(gif.in.getChar(8), first.y() + first.height()));
        return new AnimatedArtwork(screen, gif.frames, gif.repeat, options, List.of());
    }

    /** Like a browser, it stops at the first byte that starts no block, and does not miss the trailer. */
    private void readBlocks(int mostFrames) {
        firstBlock = HEADER_BYTES + paletteBytes(bytes[10]);
        int at = firstBlock;
        while (frames.size() < mostFrames && (at < bytes.length || frames.isEmpty())) {
            if (bytes[at] == EXTENSION) {
                readExtension(at);
                at = endOfData(at + 2);
            } else if (bytes[at] == IMAGE) {
                int end = endOfData(startOfData(at));
                frames.add(frame(control, at));
                control = NO_CONTROL;
                at = end;
            } else {
                return;
            }
        }
    }

    private static int paletteBytes(byte flags) {
        return (flags & HAS_COLOURS) == 0 ? 0 : 6 << (flags & 7);
    }

    private int endOfData(int start) {
        int at = start;
        while (bytes[at] != 0) {
            at += 1 + (bytes[at] & 0xFF);
        }
        return at + 1;
    }

    private void readExtension(int at) {
        int label = bytes[at + 1] & 0xFF;
        if (label == FRAME_CONTROL && bytes[at + 2] == 4 && bytes[at + CONTROL_BYTES - 1] == 0) {
            control = at;
        } else if (label == APPLICATION && bytes[at + 2] == 11) {
            String application = new String(bytes, at + 3, 11, ISO_8859_1);
            if ((application.equals("NETSCAPE2.0") || application.equals("ANIMEXTS1.0"))
                    && bytes[at + 14] == 3
                    && bytes[at + 15] == 1) {
                // It counts the passes after the first.
                int loops = in.getChar(at + 16);
                repeat = loops == 0 ? 0 : loops + 1;
            }
        }
    }

    private FramePatch frame(int controlAt, int start) {
        Box box = new Box(in.getChar(start + 1), in.getChar(start + 3), in.getChar(start + 5), in.getChar(start + 7));
        int method = controlAt == NO_CONTROL ? 0 : (bytes[controlAt + 3] >> 2) & 7;
        FramePatch.Disposal disposal = switch (method) {
            case 2 -> FramePatch.Disposal.CLEAR;
            // Some encoders set the wrong bit, and browsers take both.
            case 3, 4 -> FramePatch.Disposal.RESTORE;
            default -> FramePatch.Disposal.KEEP;
        };
        int millis = controlAt == NO_CONTROL ? 0 : 10 * in.getChar(controlAt + 4);
        return new FramePatch(box, millis, true, disposal, () -> decode(controlAt, start));
    }

    /** ImageIO gets a file of this one frame, and gives its rows in the order in which they are stored. */
    private Image decode(int controlAt, int start) throws FormatException {
        ByteArrayOutputStream single = new ByteArrayOutputStream();
        single.write(bytes, 0, firstBlock);
        if (controlAt != NO_CONTROL) {
            single.write(bytes, controlAt, CONTROL_BYTES);
        }
        single.write(bytes, start, DESCRIPTOR_BYTES - 1);
        single.write(bytes[start + 9] & ~INTERLACED);
        int data = startOfData(start);
        single.write(bytes, start + DESCRIPTOR_BYTES, data - start - DESCRIPTOR_BYTES);
        writeInFullBlocks(data, single);
        single.write(TRAILER);
        Image stored = ImageIoDecoder.ofJdk("GIF", single.toByteArray()).decode();
        return (bytes[start + 9] & INTERLACED) == 0 ? stored : deinterlaced(stored);
    }

    private int startOfData(int descriptor) {
        return descriptor + DESCRIPTOR_BYTES + paletteBytes(bytes[descriptor + 9]) + 1;
    }

    /** ImageIO decodes wrong pixels if the first block has fewer than four bytes. */
    private void writeInFullBlocks(int start, ByteArrayOutputStream out) {
        ByteArrayOutputStream joined = new ByteArrayOutputStream();
        for (int at = start; bytes[at] != 0; at += 1 + (bytes[at] & 0xFF)) {
            joined.write(bytes, at + 1, bytes[at] & 0xFF);
        }
        byte[] data = joined.toByteArray();
        for (int at = 0; at < data.length; at += 255) {
            int length = Math.min(255, data.length - at);
            out.write(length);
            out.write(data, at, length);
        }
        out.write(0);
    }

    private static Image deinterlaced(Image stored) {
        Image image = new Image(stored.width(), stored.height());
        int[] firstRows = {0, 4, 2, 1};
        int[] steps = {8, 8, 4, 2};
        int row = 0;
        for (int pass = 0; pass < steps.length; pass++) {
            for (int y = firstRows[pass]; y < image.height(); y += steps[pass]) {
                System.arraycopy(
                        stored.pixels(), row++ * image.width(), image.pixels(), y * image.width(), image.width());
            }
        }
        return image;
    }
}
