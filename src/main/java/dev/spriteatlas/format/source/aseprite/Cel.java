package dev.spriteatlas.format.source.aseprite;

import dev.spriteatlas.support.diagnostics.FormatException;
import dev.spriteatlas.support.diagnostics.Limits;
import java.nio.ByteBuffer;
import java.util.List;
import org.jspecify.annotations.Nullable;

/** What one layer holds in one frame: pixels, or with {@code masks} a map of tiles. Its user data is empty if it has none. */
record Cel(
        Layer layer,
        int x,
        int y,
        int opacity,
        int zIndex,
        Grid grid,
        @Nullable TileMasks masks,
        String userData) {
    private static final int RAW = 0;
    private static final int LINKED = 1;
    private static final int COMPRESSED = 2;
    private static final int TILEMAP = 3;

    record TileMasks(int id, int flipX, int flipY, int flipDiagonal) {}

    /** Null for a cel that Aseprite drops too: an empty one, or a link to nothing. */
    static @Nullable Cel read(Input in, Header header, List<Layer> layers, List<FrameData> earlier)
            throws FormatException {
        int index = in.readWord();
        if (index >= layers.size()) {
            throw new FormatException("a cel belongs to layer " + index + "; expected less than " + layers.size());
        }
        Layer layer = layers.get(index);
        int x = in.readShort();
        int y = in.readShort();
        int opacity = in.readByte();
        int type = in.readWord();
        int zIndex = in.readShort();
        in.skip(5);
        if (!layer.holdsCels()) {
            return null;
        }
        if (type == LINKED) {
            int frame = in.readWord();
            Cel linked = frame < earlier.size() ? earlier.get(frame).cels().get(index) : null;
            return linked == null
                    ? null
                    : new Cel(layer, x, y, opacity, zIndex, linked.grid, linked.masks, linked.userData);
        }
        if (layer.isTilemap() ? type != TILEMAP : (type != RAW && type != COMPRESSED)) {
            throw new FormatException("a cel of the layer \"" + layer.name() + "\" has type " + type + "; expected "
                    + (layer.isTilemap() ? "1 or 3" : "0, 1 or 2"));
        }
        int width = in.readWord();
        int height = in.readWord();
        if (width == 0 || height == 0) {
            return null;
        }
        Limits.checkImage("a cel of the layer \"" + layer.name() + "\"", width, height);
        TileMasks masks = type == TILEMAP ? readMasks(in) : null;
        int cellBytes = type == TILEMAP ? Integer.BYTES : header.bytesPerPixel();
        ByteBuffer data = type == RAW ? in.readBytes((long) width * height * cellBytes) : in.readRest();
        return new Cel(layer, x, y, opacity, zIndex, new Grid(width, height, cellBytes, type != RAW, data), masks, "");
    }

    Cel withUserData(String text) {
        return new Cel(layer, x, y, opacity, zIndex, grid, masks, text);
    }

    private static TileMasks readMasks(Input in) throws FormatException {
        int bits = in.readWord();
        if (bits != Integer.SIZE) {
            throw new FormatException("a tilemap has " + bits + " bits a tile; expected 32");
        }
        TileMasks masks = new TileMasks(in.readLong(), in.readLong(), in.readLong(), in.readLong());
        in.skip(10);
        return masks;
    }
}
