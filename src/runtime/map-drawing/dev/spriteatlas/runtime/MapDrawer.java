package dev.spriteatlas.runtime;

import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;

/**
 * Draws the visible part of an orthogonal or isometric map, and follows the map as it is saved:
 *
 * <pre>{@code
 * MapDrawer<Graphics2D> level = new MapDrawer<>(art, TileMap.fromClassPath("levels/cave.tmx"));
 * level.view(cameraX, cameraY, 640, 360).draw(canvas, millis); // in each frame
 * }</pre>
 *
 * <p>The map's corner is at the canvas's 0, 0: its top left in Java2D and JavaFX, and its bottom left in libGDX. Move the
 * canvas or the camera to scroll. Drawing allocates nothing. Use a drawer only on the thread that draws.
 *
 * @param <C> the canvas: the graphics library's type to draw on
 */
public final class MapDrawer<C> implements AutoCloseable {
    private static final long RELOAD_NANOS = 100_000_000;

    private final MapPainter<C, ?> painter;
    private final boolean yGrowsDown;
    private final Map<MapLayer, ObjectIndex> indices = new HashMap<>();
    private final Placing space = new Placing();
    private final Placing turned = new Placing();
    private TileMap map;
    private long lastLook = System.nanoTime();
    private boolean hasView;
    private float viewX;
    private float viewY;
    private float width;
    private float height;

    /** The view's top left corner in the pixels of the layer that is being drawn. */
    private double left;

    private double top;

    /** Takes the class that draws the game's sprites. Any orientation but orthogonal and isometric throws {@link AssetException}. */
    public MapDrawer(SpriteDrawer<C, ?> drawer, TileMap map) {
        this.map = drawable(map);
        this.painter = new MapPainter<>(drawer, map);
        this.yGrowsDown = drawer.yGrowsDown;
        this.width = map.width();
        this.height = map.height();
    }

    private static TileMap drawable(TileMap map) {
        if (!map.isIsometric && !map.orientation().equals("orthogonal")) {
            throw new AssetException(
                    map.name() + " is " + map.orientation() + ", and only orthogonal and isometric maps can be drawn");
        }
        return map;
    }

    /** The map that is being drawn now. After a save this is a new object, whose objects a game may want to read again. */
    public TileMap map() {
        if (System.nanoTime() - lastLook > RELOAD_NANOS) {
            lastLook = System.nanoTime();
            Optional<TileMap> newer = map.reload();
            if (newer.isPresent()) {
                use(newer.get());
            }
        }
        return map;
    }

    /** Switches to another map, such as the next level. Images that both have are not loaded again. */
    public void use(TileMap other) {
        map = drawable(other);
        painter.use(other);
        indices.clear();
        if (!hasView) {
            width = other.width();
            height = other.height();
        }
    }

    /** Filters the images linearly, which suits painted art. Without this, pixels stay sharp. */
    public MapDrawer<C> smooth(boolean linear) {
        painter.setFilter(linear ? "linear" : "nearest");
        return this;
    }

    /**
     * Says which rectangle of the canvas's coordinates the player sees, from its corner where x and y are least. Only that part is
     * drawn, and its middle moves the layers that have parallax. At first the view is the whole map.
     */
    public MapDrawer<C> view(float x, float y, float viewWidth, float viewHeight) {
        hasView = true;
        viewX = x;
        viewY = y;
        width = viewWidth;
        height = viewHeight;
        return this;
    }

    /** Draws all visible layers, with their animated tiles as they are {@code millis} milliseconds after the start. */
    public void draw(C canvas, long millis) {
        List<MapLayer> layers = map().content.layers;
        for (int i = 0; i < layers.size(); i++) {
            draw(canvas, layers.get(i), millis);
        }
    }

    /** Draws one layer, or the layers of one group, so that a game can draw its sprites between layers. */
    public void draw(C canvas, String layerName, long millis) {
        MapLayer named = map().layer(layerName);
        for (int i = 0; i < map.content.layers.size(); i++) {
            MapLayer layer = map.content.layers.get(i);
            if (layer.isWithin(named)) {
                draw(canvas, layer, millis);
            }
        }
    }

    private void draw(C canvas, MapLayer layer, long millis) {
        if (!layer.isVisible()) {
            return;
        }
        double viewTop = yGrowsDown ? viewY : map.height() - viewY - height;
        double shiftX = layer.offsetX() + (1.0 - layer.parallaxX()) * (viewX + width / 2 - map.parallaxOriginX);
        double shiftY = layer.offsetY() + (1.0 - layer.parallaxY()) * (viewTop + height / 2 - map.parallaxOriginY);
        space.set(shiftX, yGrowsDown ? shiftY : map.height() - shiftY, 1, 0, 0, yGrowsDown ? 1 : -1);
        left = viewX - shiftX;
        top = viewTop - shiftY;
        painter.ink.tint = layer.tint & Ink.WHITE;
        painter.ink.alpha = Math.max(0, Math.min(1, layer.opacity() * (layer.tint >>> 24) / 255));
        if (layer.kind() == MapLayer.Kind.OBJECTS) {
            drawObjects(canvas, layer, millis);
        } else if (layer.image >= 0) {
            drawImage(canvas, layer);
        } else if (map.isIsometric) {
            drawDiamonds(canvas, layer, millis);
        } else {
            drawRows(canvas, layer, millis);
        }
    }

    private void drawRows(C canvas, MapLayer layer, long millis) {
        int firstColumn = Math.max(layer.grid.left, (int) Math.floor((left - layer.reach) / map.tileWidth()));
        int lastColumn = Math.min(layer.grid.right, (int) Math.floor((left + width + layer.reach) / map.tileWidth()));
        int firstRow = Math.max(layer.grid.top, (int) Math.floor((top - layer.reach) / map.tileHeight()));
        int lastRow = Math.min(layer.grid.bottom, (int) Math.floor((top + height + layer.reach) / map.tileHeight()));
        for (int down = firstRow; down <= lastRow; down++) {
            for (int across = firstColumn; across <= lastColumn; across++) {
                int row = map.drawsUpwards ? firstRow + lastRow - down : down;
                int column = map.drawsLeftwards ? firstColumn + lastColumn - across : across;
                drawCell(
                        canvas,
                        layer.gidAt(column, row),
                        (double) column * map.tileWidth(),
                        (row + 1.0) * map.tileHeight(),
                        millis);
            }
        }
    }

    /** A cell's column and row add up to its line on the screen, and their difference is its place along that line. */
    private void drawDiamonds(C canvas, MapLayer layer, long millis) {
        double halfWidth = map.tileWidth() / 2.0;
        double halfHeight = map.tileHeight() / 2.0;
        TileGrid grid = layer.grid;
        long firstLine = Math.max((long) grid.left + grid.top, (long) Math.floor((top - layer.reach) / halfHeight) - 2);
        long lastLine =
                Math.min((long) grid.right + grid.bottom, (long) Math.floor((top + height + layer.reach) / halfHeight));
        for (long line = firstLine; line <= lastLine; line++) {
            int first = Math.max(grid.left, (int)
                    Math.floor((line + (left - layer.reach - map.originX()) / halfWidth - 1) / 2));
            int last = Math.min(grid.right, (int)
                    Math.ceil((line + (left + width + layer.reach - map.originX()) / halfWidth + 1) / 2));
            for (int column = first; column <= last; column++) {
                drawCell(
                        canvas,
                        layer.gidAt(column, (int) (line - column)),
                        Math.floor(map.originX() + (2L * column - line - 1) * halfWidth),
                        (line + 2) * halfHeight,
                        millis);
            }
        }
    }

    /** Takes the cell's bottom left corner. */
    private void drawCell(C canvas, int gid, double x, double bottom, long millis) {
        Optional<MapTile> cell = map.tile(gid);
        if (cell.isPresent()) {
            MapTile tile = cell.get();
            int across = tile.style.hasGridSize ? map.tileWidth() : tile.width();
            int high = tile.style.hasGridSize ? map.tileHeight() : tile.height();
            painter.paintTile(canvas, tile.frameAt(millis), gid, space, x, bottom - high, across, high);
        }
    }

    private void drawImage(C canvas, MapLayer layer) {
        double across = map.content.imageSizes.get(layer.image)[0];
        double high = map.content.imageSizes.get(layer.image)[1];
        long lastColumn = layer.repeatsX ? (long) Math.floor((left + width) / across) : 0;
        long lastRow = layer.repeatsY ? (long) Math.floor((top + height) / high) : 0;
        for (long row = layer.repeatsY ? (long) Math.floor(top / high) : 0; row <= lastRow; row++) {
            for (long column = layer.repeatsX ? (long) Math.floor(left / across) : 0; column <= lastColumn; column++) {
                painter.paintImage(canvas, layer.image, space, column * across, row * high);
            }
        }
    }

    private void drawObjects(C canvas, MapLayer layer, long millis) {
        ObjectIndex index = indices.get(layer);
        if (index == null) {
            index = new ObjectIndex(map, layer);
            indices.put(layer, index);
        }
        float alpha = painter.ink.alpha;
        int count = index.find(left, top, width, height);
        for (int i = 0; i < count; i++) {
            MapObject object = index.objects.get(index.found[i]);
            if (object.isVisible()) {
                MapTile tile = object.tile().get();
                double cos = Math.cos(Math.toRadians(object.rotation()));
                double sin = Math.sin(Math.toRadians(object.rotation()));
                if (object.rotation() % 90 == 0) {
                    cos = Math.rint(cos);
                    sin = Math.rint(sin);
                }
                turned.setPart(space, map.drawnX(object.x(), object.y()), map.drawnY(object.x(), object.y()), 1, 1);
                turned.set(turned.x, turned.y, cos, sin * space.downY, -sin, cos * space.downY);
                painter.ink.alpha = alpha * Math.max(0, Math.min(1, object.opacity));
                painter.paintTile(
                        canvas,
                        tile.frameAt(millis),
                        object.gid,
                        turned,
                        -object.width() * tile.style.alignX,
                        -object.height() * tile.style.alignY,
                        object.width(),
                        object.height());
            }
        }
    }

    /** Releases the images or textures. Drawing after this call loads them again. */
    @Override
    public void close() {
        painter.release(true);
    }
}
