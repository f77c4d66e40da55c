package dev.spriteatlas.runtime;

import java.util.ArrayList;
import java.util.Collections;
import java.util.List;
import java.util.Locale;
import java.util.Optional;

/** A layer of a map. Its visibility, opacity, offset and parallax include those of the groups that it is in. */
public final class MapLayer extends MapItem {
    final TileGrid grid = new TileGrid();
    final List<MapObject> objects = new ArrayList<>();

    /** As 0xAARRGGBB. */
    final int tint;

    /** The index of an image layer's image, or -1. */
    final int image;

    final boolean repeatsX;
    final boolean repeatsY;

    /** Whether objects are drawn in their order, and not from the top down. */
    final boolean inOrder;

    /** How many pixels one of its tiles may reach beyond its cell. */
    float reach;

    private final MapParser map;
    private final Optional<MapLayer> group;
    private final Kind kind;
    private final String path;
    private final float opacity;
    private final float offsetX;
    private final float offsetY;
    private final float parallaxX;
    private final float parallaxY;
    private boolean visible;

    /** What a layer holds. A group holds nothing itself: the layers in it follow it in {@link TileMap#layers}. */
    public enum Kind {
        TILES,
        OBJECTS,
        IMAGE,
        GROUP
    }

    MapLayer(ManifestLine line, MapParser map) {
        super(ManifestLine.unescaped(line.value), line);
        this.map = map;
        kind = Kind.valueOf(line.text("kind", "").toUpperCase(Locale.ROOT));
        String groupPath = line.freeText("group").orElse("");
        path = groupPath + name();
        // Of groups with one name, the last so far is the one that is open.
        group = map.layers.stream()
                .filter(layer -> layer.kind == Kind.GROUP && groupPath.equals(layer.path + "/"))
                .reduce((earlier, later) -> later);
        visible = !line.has("hidden");
        opacity = line.decimal("opacity", 0);
        tint = (int) Long.parseLong(line.text("tint", ""), 16);
        offsetX = line.decimal("offset", 0);
        offsetY = line.decimal("offset", 1);
        parallaxX = line.decimal("parallax", 0);
        parallaxY = line.decimal("parallax", 1);
        image = line.number("image", -1);
        repeatsX = line.has("repeatX");
        repeatsY = line.has("repeatY");
        inOrder = line.has("inOrder");
    }

    public Kind kind() {
        return kind;
    }

    /** The name after those of its groups, as in {@code town/roofs}. */
    public String path() {
        return path;
    }

    public boolean isVisible() {
        return visible && (!group.isPresent() || group.get().isVisible());
    }

    /** Whether it is the other layer, or in that group. */
    boolean isWithin(MapLayer other) {
        return equals(other) || (group.isPresent() && group.get().isWithin(other));
    }

    public float opacity() {
        return opacity;
    }

    public float offsetX() {
        return offsetX;
    }

    public float offsetY() {
        return offsetY;
    }

    /** How fast the layer moves with the view: 1 as the map does, and 0 not at all. */
    public float parallaxX() {
        return parallaxX;
    }

    public float parallaxY() {
        return parallaxY;
    }

    /** The objects, in the order of Tiled's file. */
    public List<MapObject> objects() {
        return Collections.unmodifiableList(objects);
    }

    /** As in Tiled, a layer shows only if its groups do too. */
    public void setVisible(boolean shown) {
        visible = shown;
    }

    /** The tile in a cell. Empty for a cell with none, and outside the map. It allocates nothing. */
    public Optional<MapTile> tileAt(int column, int row) {
        return map.tile(gidAt(column, row));
    }

    /** The global id in a cell, with Tiled's flips in its four highest bits; 0 for no tile. */
    public int gidAt(int column, int row) {
        return grid.get(column, row);
    }

    /** Puts another tile in a cell, or none for 0. An id that the map lacks throws {@link AssetException}. */
    public void setGid(int column, int row, int gid) {
        Optional<MapTile> tile = map.tile(gid);
        if (tile.isPresent()) {
            MapTile.Style style = tile.get().style;
            reach = Math.max(
                    reach,
                    Math.max(tile.get().width(), tile.get().height())
                            + Math.max(Math.abs(style.offsetX), Math.abs(style.offsetY)));
        } else if ((gid & MapParser.ID) != 0) {
            throw new AssetException("No tileset of the map has the id " + (gid & MapParser.ID));
        }
        grid.set(column, row, gid);
    }
}
