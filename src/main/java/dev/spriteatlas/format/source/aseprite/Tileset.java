package dev.spriteatlas.format.source.aseprite;

import dev.spriteatlas.support.diagnostics.FormatException;
import dev.spriteatlas.support.diagnostics.Limits;
import dev.spriteatlas.support.diagnostics.Words;
import org.jspecify.annotations.Nullable;

/**
 * Tiles of one size.
 *
 * @param tiles one row for each tile; null if they are only in another file
 */
record Tileset(
        long id,
        String name,
        int tileWidth,
        int tileHeight,
        boolean firstIsEmpty,
        @Nullable Grid tiles) {
    private static final int EXTERNAL = 1;
    private static final int EMBEDDED = 2;
    private static final int FIRST_IS_EMPTY = 4;

    static Tileset read(Input in, Header header) throws FormatException {
        long id = in.readDword();
        long flags = in.readDword();
        long count = in.readDword();
        int width = in.readWord();
        int height = in.readWord();
        in.skip(16);
        String name = in.readString();
        Limits.checkImage("a tile of the tileset \"" + name + "\"", width, height);
        if (count * width * height > Limits.IMAGE_PIXELS) {
            throw new FormatException(
                    "the tileset \"" + name + "\" has " + count + " tiles of " + Words.size(width, height)
                            + "; the limit is " + Limits.IMAGE_PIXELS / Limits.MEGAPIXEL + " megapixels");
        }
        if ((flags & EXTERNAL) != 0) {
            in.skip(8);
        }
        Grid tiles = (flags & EMBEDDED) == 0
                ? null
                : new Grid(width * height, (int) count, header.bytesPerPixel(), true, in.readBytes(in.readDword()));
        return new Tileset(id, name, width, height, (flags & FIRST_IS_EMPTY) != 0, tiles);
    }

    Grid embedded() throws FormatException {
        if (tiles == null) {
            throw new FormatException(
                    "the tileset \"" + name + "\" is external; expected its tiles to be saved in this file");
        }
        return tiles;
    }
}
