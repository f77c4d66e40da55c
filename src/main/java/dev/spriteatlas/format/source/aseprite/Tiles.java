package dev.spriteatlas.format.source.aseprite;

import dev.spriteatlas.graphics.image.Image;
import dev.spriteatlas.support.diagnostics.FormatException;

/** A decoded tileset, which draws tilemap cels. */
final class Tiles {
    /** What files from before "tile 0 is empty" store for no tile. */
    private static final int NO_TILE = -1;

    private final Tileset tileset;

    /** One row for each tile. */
    private final Image pixels;

    Tiles(Tileset tileset, Colours colours) throws FormatException {
        Grid grid = tileset.embedded();
        Image decoded = new Image(grid.width(), grid.height());
        if (grid.height() > 0) {
            grid.forEachRow((row, tile) -> {
                for (int i = 0; i < grid.width(); i++) {
                    decoded.set(i, tile, colours.pixel(row, i));
                }
            });
        }
        this.tileset = tileset;
        this.pixels = decoded;
    }

    void draw(Cel cel, Cel.TileMasks masks, Brush brush) throws FormatException {
        cel.grid().forEachRow((row, y) -> {
            for (int x = 0; x < cel.grid().width(); x++) {
                int tile = Colours.littleEndianInt(row, x);
                int id = tile & masks.id();
                boolean empty = tileset.firstIsEmpty() ? id == 0 : tile == NO_TILE;
                if (!empty && id >= 0 && id < pixels.height()) {
                    drawTile(tile, masks, cel.x() + x * tileset.tileWidth(), cel.y() + y * tileset.tileHeight(), brush);
                }
            }
        });
    }

    private void drawTile(int tile, Cel.TileMasks masks, int left, int top, Brush brush) {
        int width = tileset.tileWidth();
        int height = tileset.tileHeight();
        Image canvas = brush.canvas();
        if (left >= canvas.width() || left + width <= 0) {
            return;
        }
        boolean transposed = (tile & masks.flipDiagonal()) != 0;
        for (int y = Math.max(0, -top); y < Math.min(height, canvas.height() - top); y++) {
            for (int x = Math.max(0, -left); x < Math.min(width, canvas.width() - left); x++) {
                int mirroredX = (tile & masks.flipX()) == 0 ? x : width - 1 - x;
                int mirroredY = (tile & masks.flipY()) == 0 ? y : height - 1 - y;
                int sourceX = transposed ? mirroredY : mirroredX;
                int sourceY = transposed ? mirroredX : mirroredY;
                if (sourceX < width && sourceY < height) {
                    brush.paint(left + x, top + y, pixels.get(sourceY * width + sourceX, tile & masks.id()));
                } else {
                    // The editor erases what a transposed tile that is not square leaves uncovered.
                    canvas.set(left + x, top + y, 0);
                }
            }
        }
    }
}
