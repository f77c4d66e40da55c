package dev.spriteatlas.format.source.webp;

import static java.nio.charset.StandardCharsets.ISO_8859_1;
import static java.nio.charset.StandardCharsets.US_ASCII;

import dev.spriteatlas.format.source.artwork.AnimatedArtwork;
import dev.spriteatlas.format.source.artwork.Artwork;
import dev.spriteatlas.format.source.artwork.Decoding;
import dev.spriteatlas.format.source.artwork.FramePatch;
import dev.spriteatlas.format.source.artwork.StillArtwork;
import dev.spriteatlas.format.source.icc.ProfiledArtwork;
import dev.spriteatlas.graphics.geometry.Box;
import dev.spriteatlas.graphics.geometry.Size;
import dev.spriteatlas.graphics.image.Image;
import dev.spriteatlas.options.Options;
import dev.spriteatlas.support.diagnostics.FormatException;
import dev.spriteatlas.support.diagnostics.Limits;
import java.nio.ByteBuffer;
import java.nio.ByteOrder;
import java.util.ArrayList;
import java.util.List;

/** Takes a WebP's container apart. Each picture is decoded as a still file of its own, which is all that the binding of libwebp takes. */
final class WebpFile {
    private static final int CHUNK_HEADER_BYTES = 8;
    private static final int FRAME_HEADER_BYTES = 16;
    private static final int EXTENDED_HEADER_BYTES = 10;
    private static final int HAS_ALPHA = 0x10;
    private static final int FRAME_CLEARS = 1;
    private static final int FRAME_REPLACES = 2;

    private record Chunk(String type, ByteBuffer data) {}

    private WebpFile() {}

    static Artwork open(byte[] bytes, Options options, Decoding.Webp decoder) throws FormatException {
        ByteBuffer file = ByteBuffer.wrap(bytes).order(ByteOrder.LITTLE_ENDIAN);
        long declared = CHUNK_HEADER_BYTES + Integer.toUnsignedLong(file.getInt(4));
        List<Chunk> chunks = chunks(
                file.limit((int) Math.max(12, Math.min(bytes.length, declared))).position(12));
        List<FramePatch> frames = new ArrayList<>();
        Size canvas = new Size(0, 0);
        int repeat = 0;
        byte[] profile = new byte[0];
        for (Chunk chunk : chunks) {
            ByteBuffer data = chunk.data();
            if (chunk.type().equals("VP8X") && data.limit() >= EXTENDED_HEADER_BYTES) {
                canvas = new Size(1 + threeBytes(data, 4), 1 + threeBytes(data, 7));
            } else if (chunk.type().equals("ICCP")) {
                profile = new byte[data.limit()];
                data.get(profile);
            } else if (chunk.type().equals("ANIM") && data.limit() >= 6) {
                repeat = data.getChar(4);
            } else if (chunk.type().equals("ANMF") && data.limit() >= FRAME_HEADER_BYTES) {
                frames.add(frame(data, decoder));
            }
        }
        if (!frames.isEmpty()) {
            return ProfiledArtwork.of(new AnimatedArtwork(canvas, frames, repeat, options, List.of()), profile);
        }
        Picture picture = Picture.among(chunks);
        return ProfiledArtwork.of(StillArtwork.of(picture.size(), bytes, () -> picture.decodeWith(decoder)), profile);
    }

    private static List<Chunk> chunks(ByteBuffer in) throws FormatException {
        List<Chunk> chunks = new ArrayList<>();
        while (in.remaining() >= CHUNK_HEADER_BYTES) {
            byte[] type = new byte[4];
            int length = in.get(type).getInt();
            if (length < 0 || length > in.remaining()) {
                throw new FormatException("the WebP data is truncated");
            }
            chunks.add(new Chunk(
                    new String(type, ISO_8859_1),
                    in.slice(in.position(), length).order(ByteOrder.LITTLE_ENDIAN)));
            in.position(Math.min(in.limit(), in.position() + length + length % 2));
        }
        return chunks;
    }

    private static int threeBytes(ByteBuffer data, int at) {
        return data.getChar(at) | ((data.get(at + 2) & 0xFF) << 16);
    }

    private static FramePatch frame(ByteBuffer data, Decoding.Webp decoder) throws FormatException {
        Picture picture = Picture.among(chunks(data.position(FRAME_HEADER_BYTES)));
        Box box = new Box(
                2 * threeBytes(data, 0),
                2 * threeBytes(data, 3),
                picture.size().width(),
                picture.size().height());
        int flags = data.get(15);
        FramePatch.Disposal disposal =
                (flags & FRAME_CLEARS) == 0 ? FramePatch.Disposal.KEEP : FramePatch.Disposal.CLEAR;
        return new FramePatch(
                box, threeBytes(data, 12), (flags & FRAME_REPLACES) == 0, disposal, () -> picture.decodeWith(decoder));
    }

    /** One picture's bitstream, after its alpha if that is stored apart. */
    private record Picture(Size size, List<Chunk> chunks) {
        static Picture among(List<Chunk> all) throws FormatException {
            List<Chunk> own = new ArrayList<>();
            for (Chunk chunk : all) {
                ByteBuffer data = chunk.data();
                if (chunk.type().equals("ALPH") && own.isEmpty()) {
                    own.add(chunk);
                } else if (chunk.type().equals("VP8 ") && data.limit() >= 10) {
                    own.add(chunk);
                    return checked(data.getChar(6) & 0x3FFF, data.getChar(8) & 0x3FFF, own);
                } else if (chunk.type().equals("VP8L") && data.limit() >= 5) {
                    return checked(
                            1 + (data.getInt(1) & 0x3FFF), 1 + ((data.getInt(1) >> 14) & 0x3FFF), List.of(chunk));
                }
            }
            throw new FormatException("the WebP data is truncated, or has no picture");
        }

        private static Picture checked(int width, int height, List<Chunk> chunks) throws FormatException {
            Limits.checkImage("the image", width, height);
            return new Picture(new Size(width, height), chunks);
        }

        Image decodeWith(Decoding.Webp decoder) throws FormatException {
            return decoder.decode(toFile(), size);
        }

        private byte[] toFile() {
            List<Chunk> parts = new ArrayList<>(chunks);
            if (chunks.size() > 1) {
                ByteBuffer header = ByteBuffer.allocate(EXTENDED_HEADER_BYTES).order(ByteOrder.LITTLE_ENDIAN);
                header.putInt(0, HAS_ALPHA)
                        .putChar(4, (char) (size.width() - 1))
                        .putChar(7, (char) (size.height() - 1));
                parts.add(0, new Chunk("VP8X", header));
            }
            int length = 4;
            for (Chunk part : parts) {
                length += CHUNK_HEADER_BYTES + part.data().limit() + part.data().limit() % 2;
            }
            ByteBuffer file = ByteBuffer.allocate(CHUNK_HEADER_BYTES + length).order(ByteOrder.LITTLE_ENDIAN);
            file.put("RIFF".getBytes(US_ASCII)).putInt(length).put("WEBP".getBytes(US_ASCII));
            for (Chunk part : parts) {
                file.put(part.type().getBytes(US_ASCII))
                        .putInt(part.data().limit())
                        .put(part.data().duplicate());
                file.position(file.position() + part.data().limit() % 2);
            }
            return file.array();
        }
    }
}
