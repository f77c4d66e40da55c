package dev.spriteatlas.format.tiled;

import dev.spriteatlas.support.diagnostics.FormatException;
import java.util.List;
import java.util.Optional;

/** Turns an infinite map into one of a fixed size, in which every tile keeps its column and row. */
public final class FixedSize {
    private final List<Element> layers;
    private int width;
    private int height;
    private boolean reachesBelowZero;

    private interface Cells {
        void accept(int x, int y, int gid);
    }

    private FixedSize(Element map) throws FormatException {
        layers = map.all("layer");
        width = map.whole("width", 1, 0, TileRuns.MOST_TILES);
        height = map.whole("height", 1, 0, TileRuns.MOST_TILES);
        for (Element layer : layers) {
            forEachTile(layer, (x, y, gid) -> {
                reachesBelowZero |= x < 0 || y < 0;
                width = Math.max(width, x + 1);
                height = Math.max(height, y + 1);
            });
        }
    }

    /** Returns what stands in the way, as in "tiles left of the column 0". The map is then unchanged. */
    public static Optional<String> give(Element map) throws FormatException {
        if (!map.flag("infinite", false)) {
            return Optional.empty();
        }
        FixedSize size = new FixedSize(map);
        if (size.reachesBelowZero) {
            return Optional.of("tiles left of the column 0 or above the row 0");
        }
        if ((long) size.width * size.height > TileRuns.MOST_TILES) {
            return Optional.of("more than " + TileRuns.MOST_TILES + " cells between its corners");
        }
        for (Element layer : size.layers) {
            size.joinChunks(layer);
        }
        map.set("infinite", 0).set("width", size.width).set("height", size.height);
        return Optional.empty();
    }

    private void joinChunks(Element layer) throws FormatException {
        int[] gids = new int[width * height];
        forEachTile(layer, (x, y, gid) -> gids[y * width + x] = gid);
        TileRuns.Builder tiles = new TileRuns.Builder();
        for (int gid : gids) {
            tiles.add(gid);
        }
        layer.children.removeIf(child -> child.name().equals("chunk"));
        List.of("encoding", "compression", "startx", "starty").forEach(layer.values::remove);
        layer.set("width", width).set("height", height);
        layer.add(new Element("chunk", layer.line())).set("width", width).set("height", height).tiles = tiles.build();
    }

    /** Leaves out the empty cells. */
    private static void forEachTile(Element layer, Cells cells) throws FormatException {
        for (Element chunk : layer.children("chunk")) {
            int left = (int) chunk.decimal("x", 0);
            int top = (int) chunk.decimal("y", 0);
            int columns = (int) chunk.decimal("width", 1);
            chunk.tiles.forEachTile((gid, index) -> {
                if (gid != 0) {
                    cells.accept(left + index % columns, top + index / columns, gid);
                }
            });
        }
    }
}
