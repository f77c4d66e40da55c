package dev.spriteatlas.runtime;

import java.util.ArrayList;
import java.util.Collections;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Optional;

/**
 * Holds the images of a map in a graphics library, and paints single tiles as Tiled does.
 *
 * @param <C> the canvas
 * @param <P> an image or a rectangle of one, in the form that the graphics library draws
 */
final class MapPainter<C, P> {
    private static final int ACROSS = 0x80000000;
    private static final int DOWN = 0x40000000;
    private static final int DIAGONAL = 0x20000000;

    final Ink ink = new Ink();

    private final SpriteDrawer<C, P> drawer;
    private final Map<Object, P> imagesByVersion = new HashMap<>();
    private final List<Optional<P>> pieces = new ArrayList<>();
    private final Placing part = new Placing();
    private String filter = "nearest";
    private TileMap map;

    MapPainter(SpriteDrawer<C, P> drawer, TileMap map) {
        this.drawer = drawer;
        this.map = map;
    }

    /** Keeps the images that have not changed. */
    void use(TileMap newer) {
        map = newer;
        pieces.clear();
        for (Object version : new ArrayList<>(imagesByVersion.keySet())) {
            if (!newer.imageVersions.contains(version)) {
                drawer.release(Objects.requireNonNull(imagesByVersion.remove(version)), false);
            }
        }
    }

    void setFilter(String newFilter) {
        if (!newFilter.equals(filter)) {
            release(false);
            filter = newFilter;
        }
    }

    void release(boolean closing) {
        imagesByVersion.values().forEach(image -> drawer.release(image, closing));
        imagesByVersion.clear();
        pieces.clear();
    }

    /** Those of the tiles come first, and then the whole images. */
    private P piece(int index) {
        int tiles = map.content.tiles.size();
        if (pieces.isEmpty()) {
            pieces.addAll(Collections.nCopies(tiles + map.imageVersions.size(), Optional.empty()));
            for (int image = 0; image < map.imageVersions.size(); image++) {
                Object version = map.imageVersions.get(image);
                if (!imagesByVersion.containsKey(version)) {
                    imagesByVersion.put(version, drawer.upload(map.imageBytes(image), false, filter));
                }
                pieces.set(tiles + image, Optional.ofNullable(imagesByVersion.get(version)));
            }
        }
        if (!pieces.get(index).isPresent()) {
            MapTile tile = map.content.tiles.get(index).get();
            pieces.set(
                    index,
                    Optional.of(drawer.cut(piece(tiles + tile.image), tile.x, tile.y, tile.width(), tile.height())));
        }
        return pieces.get(index).get();
    }

    void paintImage(C canvas, int image, Placing space, double x, double y) {
        part.setPart(space, x, y, 1, 1);
        drawer.paint(canvas, piece(map.content.tiles.size() + image), part, ink);
    }

    /** Fills a rectangle of a space with a tile, flipped as its global id says. */
    void paintTile(C canvas, MapTile tile, int gid, Placing space, double x, double y, double width, double height) {
        double scaleX = width / tile.width();
        double scaleY = height / tile.height();
        if (tile.style.keepsAspect) {
            scaleX = Math.min(scaleX, scaleY);
            scaleY = scaleX;
        }
        boolean diagonal = (gid & DIAGONAL) != 0;
        // A tile that lies on its side keeps its bottom left corner.
        double shift = diagonal ? (height - width) / 2 : 0;
        part.setPart(
                space,
                x + width / 2 + tile.style.offsetX * scaleX + shift,
                y + height / 2 + tile.style.offsetY * scaleY + shift,
                (gid & ACROSS) == 0 ? 1 : -1,
                (gid & DOWN) == 0 ? 1 : -1);
        if (diagonal) {
            part.transpose();
        }
        part.setPart(part, -scaleX * tile.width() / 2, -scaleY * tile.height() / 2, scaleX, scaleY);
        drawer.paint(canvas, piece(tile.index), part, ink);
    }
}
