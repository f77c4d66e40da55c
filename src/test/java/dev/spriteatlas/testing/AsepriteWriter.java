package dev.spriteatlas.testing;

import static java.nio.charset.StandardCharsets.UTF_8;

import dev.spriteatlas.graphics.image.Image;
import java.io.ByteArrayOutputStream;
import java.util.ArrayList;
import java.util.List;
import java.util.stream.IntStream;
import java.util.stream.Stream;

/** Builds Aseprite files chunk by chunk. Chunks go into the latest frame. */
public final class AsepriteWriter {
    public static final int VISIBLE = 1;
    public static final int BACKGROUND = 8;
    public static final int REFERENCE = 64;

    private final int width;
    private final int height;
    private final List<Integer> durations = new ArrayList<>();
    private final List<List<byte[]>> frames = new ArrayList<>();
    private int depth = 32;
    private int flags = 1;
    private int transparentIndex;

    public AsepriteWriter(int width, int height) {
        this.width = width;
        this.height = height;
        frame(100);
    }

    /** One layer, with one frame for each image; frame i lasts 50 * (i + 1) ms. */
    public static AsepriteWriter animation(Image... images) {
        AsepriteWriter writer = new AsepriteWriter(images[0].width(), images[0].height()).layer("art");
        writer.durations.set(0, 50);
        for (int i = 0; i < images.length; i++) {
            (i == 0 ? writer : writer.frame(50 * (i + 1))).cel(0, 0, 0, images[i]);
        }
        return writer;
    }

    public AsepriteWriter depth(int bits, int transparent) {
        depth = bits;
        transparentIndex = transparent;
        return this;
    }

    public AsepriteWriter flags(int headerFlags) {
        flags = headerFlags;
        return this;
    }

    public AsepriteWriter frame(int millis) {
        durations.add(millis);
        frames.add(new ArrayList<>());
        return this;
    }

    public AsepriteWriter layer(String name) {
        return layer(name, VISIBLE, 0, 0, 255);
    }

    public AsepriteWriter layer(String name, int layerFlags, int level, int blendMode, int opacity) {
        return chunk(0x2004, layerFields(name, layerFlags, 0, level, blendMode, opacity));
    }

    public AsepriteWriter group(String name, int layerFlags, int level, int blendMode, int opacity) {
        return chunk(0x2004, layerFields(name, layerFlags, 1, level, blendMode, opacity));
    }

    public AsepriteWriter tilemapLayer(String name) {
        return chunk(0x2004, layerFields(name, VISIBLE, 2, 0, 0, 255).dwords(0));
    }

    private static Fields layerFields(String name, int layerFlags, int type, int level, int blendMode, int opacity) {
        return new Fields()
                .words(layerFlags, type, level, 0, 0, blendMode)
                .bytes(opacity, 0, 0, 0)
                .string(name);
    }

    public AsepriteWriter cel(int layer, int x, int y, Image image) {
        return cel(layer, x, y, 255, 0, image);
    }

    public AsepriteWriter cel(int layer, int x, int y, int opacity, int zIndex, Image image) {
        return chunk(
                0x2005,
                celFields(layer, x, y, opacity, 2, zIndex)
                        .words(image.width(), image.height())
                        .raw(zlib(new Fields().dwords(image.pixels()))));
    }

    /** Uncompressed, with the bytes of any colour mode. */
    public AsepriteWriter rawCel(int layer, int celWidth, int celHeight, int... bytes) {
        return chunk(
                0x2005,
                celFields(layer, 0, 0, 255, 0, 0).words(celWidth, celHeight).bytes(bytes));
    }

    public AsepriteWriter linkedCel(int layer, int x, int y, int frame) {
        return chunk(0x2005, celFields(layer, x, y, 255, 1, 0).words(frame));
    }

    public AsepriteWriter tilemapCel(int layer, int columns, int... tiles) {
        return chunk(
                0x2005,
                celFields(layer, 0, 0, 255, 3, 0)
                        .words(columns, tiles.length / columns, 32)
                        .dwords(0x1FFFFFFF, 0x80000000, 0x40000000, 0x20000000)
                        .zeros(10)
                        .raw(zlib(new Fields().dwords(tiles))));
    }

    private static Fields celFields(int layer, int x, int y, int opacity, int type, int zIndex) {
        return new Fields()
                .words(layer, x, y)
                .bytes(opacity)
                .words(type, zIndex)
                .zeros(5);
    }

    /** Flags: 1 external, 2 embedded, 4 tile 0 is empty. */
    public AsepriteWriter tileset(int tilesetFlags, Image... tiles) {
        Fields fields = new Fields()
                .dwords(0, tilesetFlags, tiles.length)
                .words(tiles[0].width(), tiles[0].height(), 1)
                .zeros(14)
                .string("tiles");
        Fields pixels = new Fields();
        Stream.of(tiles).forEach(tile -> pixels.dwords(tile.pixels()));
        fields.zeros((tilesetFlags & 1) * 8);
        return chunk(
                0x2023,
                (tilesetFlags & 2) == 0
                        ? fields
                        : fields.dwords(zlib(pixels).length).raw(zlib(pixels)));
    }

    public AsepriteWriter palette(int size, int first, int... colours) {
        Fields fields =
                new Fields().dwords(size, first, first + colours.length - 1).zeros(8);
        IntStream.of(colours).forEach(colour -> fields.words(1).dwords(colour).string("named"));
        return chunk(0x2019, fields);
    }

    public AsepriteWriter oldPalette(int type, int... channels) {
        return chunk(type, new Fields().words(1).bytes(0, channels.length / 3).bytes(channels));
    }

    public AsepriteWriter tag(String name, int from, int to, int direction, int repeat) {
        return chunk(
                0x2018,
                new Fields()
                        .words(1)
                        .zeros(8)
                        .words(from, to)
                        .bytes(direction)
                        .words(repeat)
                        .zeros(10)
                        .string(name));
    }

    /** Each key is frame, x, y, width, height, then the centre if flag 1 is set, then the pivot if flag 2 is. */
    public AsepriteWriter slice(String name, int sliceFlags, int... keys) {
        int keyLength = 5 + 4 * (sliceFlags & 1) + (sliceFlags & 2);
        return chunk(
                0x2022,
                new Fields()
                        .dwords(keys.length / keyLength, sliceFlags, 0)
                        .string(name)
                        .dwords(keys));
    }

    /** For the cel, tag or slice before it. */
    public AsepriteWriter userData(String text) {
        return chunk(0x2020, new Fields().dwords(1).string(text));
    }

    /** One chunk of tags that each cover the first frame, as Aseprite writes them before their user data. */
    public AsepriteWriter tags(String... names) {
        Fields fields = new Fields().words(names.length).zeros(8);
        for (String name : names) {
            fields.zeros(17).string(name);
        }
        return chunk(0x2018, fields);
    }

    public AsepriteWriter unknownChunk() {
        return chunk(0x7777, new Fields().zeros(11));
    }

    private AsepriteWriter chunk(int type, Fields fields) {
        frames.get(frames.size() - 1)
                .add(new Fields()
                        .dwords(6 + fields.out.size())
                        .words(type)
                        .raw(fields.out.toByteArray())
                        .out
                        .toByteArray());
        return this;
    }

    public byte[] toBytes() {
        Fields body = new Fields();
        for (int i = 0; i < frames.size(); i++) {
            List<byte[]> chunks = frames.get(i);
            body.dwords(16 + chunks.stream().mapToInt(chunk -> chunk.length).sum())
                    .words(0xF1FA, Math.min(0xFFFF, chunks.size()), durations.get(i), 0)
                    .dwords(chunks.size());
            chunks.forEach(body::raw);
        }
        return new Fields()
                .dwords(128 + body.out.size())
                .words(0xA5E0, frames.size(), width, height, depth)
                .dwords(flags)
                .words(70)
                .zeros(8)
                .bytes(transparentIndex, 0, 0, 0)
                .words(0)
                .zeros(94)
                .raw(body.out.toByteArray())
                .out
                .toByteArray();
    }

    private static byte[] zlib(Fields fields) {
        return Zlib.deflate(fields.out.toByteArray());
    }

    private static final class Fields {
        final ByteArrayOutputStream out = new ByteArrayOutputStream();

        Fields bytes(int... values) {
            IntStream.of(values).forEach(out::write);
            return this;
        }

        Fields words(int... values) {
            IntStream.of(values).forEach(value -> bytes(value, value >> 8));
            return this;
        }

        Fields dwords(int... values) {
            IntStream.of(values).forEach(value -> words(value, value >> 16));
            return this;
        }

        Fields zeros(int count) {
            return raw(new byte[count]);
        }

        Fields string(String text) {
            return words(text.getBytes(UTF_8).length).raw(text.getBytes(UTF_8));
        }

        Fields raw(byte[] bytes) {
            out.writeBytes(bytes);
            return this;
        }
    }
}
