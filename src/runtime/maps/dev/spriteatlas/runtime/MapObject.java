package dev.spriteatlas.runtime;

import java.util.Locale;
import java.util.Optional;

/**
 * An object of a map, with all that it takes from its template and its tile. Its numbers are those that Tiled shows: pixels,
 * with y growing downwards.
 */
public final class MapObject extends MapItem {
    /** With its flips; 0 if it is no tile. */
    final int gid;

    final float opacity;

    private final int id;
    private final float x;
    private final float y;
    private final float width;
    private final float height;
    private final float rotation;
    private final Shape shape;
    private final double[] points;
    private final String text;
    private final Optional<MapTile> tile;
    private boolean visible;

    /** The tool in Tiled that made an object. */
    public enum Shape {
        RECTANGLE,
        ELLIPSE,
        CAPSULE,
        POINT,
        POLYGON,
        POLYLINE,
        TEXT,
        TILE
    }

    MapObject(ManifestLine line, Optional<MapTile> tile, boolean hasAllProperties) {
        super(ManifestLine.unescaped(line.value), line);
        this.tile = tile;
        gid = line.number("gid", 0);
        id = line.number("id");
        x = line.decimal("at", 0);
        y = line.decimal("at", 1);
        boolean sized = line.decimal("size", 0) != 0 || !tile.isPresent();
        width = sized ? line.decimal("size", 0) : tile.get().width();
        height = sized ? line.decimal("size", 1) : tile.get().height();
        rotation = line.decimal("rotation", 0);
        opacity = line.decimal("opacity", 0);
        shape = tile.isPresent()
                ? Shape.TILE
                : Shape.valueOf(line.text("shape", "rectangle").toUpperCase(Locale.ROOT));
        points = line.numbers("points");
        text = line.freeText("text").orElse("");
        visible = !line.has("hidden");
        if (tile.isPresent() && !hasAllProperties) {
            properties.putAll(tile.get().properties);
            type = type.isEmpty() ? tile.get().type : type;
        }
    }

    public int id() {
        return id;
    }

    /** The x of the point about which the object turns. See {@link #left}. */
    public float x() {
        return x;
    }

    /** The y of that point. For a tile object this is usually the bottom edge: see {@link #top}. */
    public float y() {
        return y;
    }

    /** The left edge before any rotation, also for a tile object. */
    public float left() {
        return tile.isPresent() ? x - width * tile.get().style.alignX : x;
    }

    /** The top edge before any rotation, also for a tile object. */
    public float top() {
        return tile.isPresent() ? y - height * tile.get().style.alignY : y;
    }

    public float width() {
        return width;
    }

    public float height() {
        return height;
    }

    /** In degrees, clockwise. */
    public float rotation() {
        return rotation;
    }

    public Shape shape() {
        return shape;
    }

    /** The corners of a polygon or polyline as x, y, x, y and so on, from the object's own x and y. */
    public double[] points() {
        return points.clone();
    }

    /** What a text object says. */
    public String text() {
        return text;
    }

    public Optional<MapTile> tile() {
        return tile;
    }

    public boolean isVisible() {
        return visible;
    }

    /** Hides or shows a tile object, such as a coin that is picked up. */
    public void setVisible(boolean shown) {
        visible = shown;
    }
}
