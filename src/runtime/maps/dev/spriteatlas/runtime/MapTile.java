package dev.spriteatlas.runtime;

import java.util.ArrayList;
import java.util.Collections;
import java.util.List;

/** A tile of one of a map's tilesets. It has its tileset's properties, unless it has others of the same names. */
public final class MapTile extends MapItem {
    /** Among the tiles of its map. */
    int index;

    final int image;
    final int x;
    final int y;
    final Style style;
    final List<MapObject> shapes = new ArrayList<>(0);

    /** The frames of its animation, and when each ends. */
    final List<MapTile> frames = new ArrayList<>(0);

    long[] ends = new long[0];

    private final int id;
    private final int width;
    private final int height;

    /** How the tiles of one tileset are placed. */
    static final class Style {
        final float offsetX;
        final float offsetY;

        /** The point of a tile object that its x and y give, in fractions of its size. */
        final float alignX;

        final float alignY;
        final boolean hasGridSize;
        final boolean keepsAspect;

        Style(ManifestLine tileset) {
            offsetX = tileset.decimal("offset", 0);
            offsetY = tileset.decimal("offset", 1);
            alignX = tileset.decimal("align", 0);
            alignY = tileset.decimal("align", 1);
            hasGridSize = tileset.has("gridSize");
            keepsAspect = tileset.has("keepAspect");
        }
    }

    /** The box is x, y, width and height in the image. */
    MapTile(ManifestLine tileset, Style style, int id, int image, int[] box) {
        super(ManifestLine.unescaped(tileset.value), tileset);
        this.type = "";
        this.style = style;
        this.id = id;
        this.image = image;
        this.x = box[0];
        this.y = box[1];
        this.width = box[2];
        this.height = box[3];
    }

    /** The tile's global id in this map, as Tiled's files have it, without flips. */
    public int id() {
        return id;
    }

    public int width() {
        return width;
    }

    public int height() {
        return height;
    }

    /** The shapes of Tiled's collision editor, in pixels from the tile's top left corner. */
    public List<MapObject> shapes() {
        return Collections.unmodifiableList(shapes);
    }

    /** The tile that its animation shows at a time; this tile if it has no animation. */
    public MapTile frameAt(long millis) {
        if (ends.length == 0 || ends[ends.length - 1] == 0) {
            return frames.isEmpty() ? this : frames.get(0);
        }
        long time = Math.floorMod(millis, ends[ends.length - 1]);
        int frame = 0;
        while (ends[frame] <= time) {
            frame++;
        }
        return frames.get(frame);
    }
}
