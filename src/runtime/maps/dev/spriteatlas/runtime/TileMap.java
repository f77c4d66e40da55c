package dev.spriteatlas.runtime;

import java.io.IOException;
import java.nio.ByteBuffer;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.Collections;
import java.util.List;
import java.util.Optional;
import java.util.stream.Collectors;

/**
 * A map from Tiled, with its layers, tiles, objects and properties. Load it by the name of its file among the assets, as in
 * {@code TileMap.fromClassPath("levels/cave.tmx")}. Lengths are in pixels, and y grows downwards, as in Tiled. Use a map on
 * one thread only. Failures throw {@link AssetException}.
 */
public final class TileMap extends MapItem {
    final MapParser content;
    final boolean isIsometric;
    final boolean drawsLeftwards;
    final boolean drawsUpwards;
    final float parallaxOriginX;
    final float parallaxOriginY;

    /** For each image, a value that changes when its file is replaced. */
    final List<Object> imageVersions = new ArrayList<>();

    private final Origin origin;
    private final Object version;
    private final int columns;
    private final int rows;
    private final int tileWidth;
    private final int tileHeight;
    private final List<String> imagePaths = new ArrayList<>();

    private TileMap(Origin origin, String name, Object version, MapParser content) {
        super(name, content.header);
        this.origin = origin;
        this.version = version;
        this.content = content;
        properties.putAll(content.properties);
        ManifestLine line = content.header;
        columns = line.number("w");
        rows = line.number("h");
        tileWidth = Math.max(1, line.number("tileW"));
        tileHeight = Math.max(1, line.number("tileH"));
        isIsometric = orientation().equals("isometric");
        drawsLeftwards = line.text("order", "").startsWith("left");
        drawsUpwards = line.text("order", "").endsWith("up");
        parallaxOriginX = line.decimal("origin", 0);
        parallaxOriginY = line.decimal("origin", 1);
        for (ManifestLine image : content.images) {
            String path = name.substring(0, name.lastIndexOf('/') + 1);
            String rest = ManifestLine.unescaped(image.value);
            for (; rest.startsWith("../") && !path.isEmpty(); rest = rest.substring("../".length())) {
                path = path.substring(0, path.lastIndexOf('/', path.length() - 2) + 1);
            }
            imagePaths.add(path + rest);
            imageVersions.add(
                    Arrays.asList(path + rest, image.number("w"), image.number("h"), origin.version(path + rest)));
        }
    }

    /** Loads a map from the class path of the game into which this class was generated. */
    public static TileMap fromClassPath(String name) {
        return load(JdkOrigin.classPath(TileMap.class.getClassLoader(), baked(name)), name);
    }

    /** Loads a map from a bundle, a module or a source of the game's own. */
    public static TileMap from(AssetFiles files, String name) {
        return load(files.originOf(baked(name)), name);
    }

    private static String baked(String name) {
        return name + ".baked";
    }

    private static TileMap load(Origin origin, String name) {
        FileUses.reads(baked(name));
        Object version = origin.version(baked(name));
        try {
            return new TileMap(origin, name, version, new MapParser(origin.read(baked(name)), baked(name)));
        } catch (IOException | IllegalArgumentException e) {
            throw new AssetException("Cannot read the baked form of the map " + name + ": " + e, e);
        }
    }

    /** Returns a new map if a build has replaced this one or one of its images. It costs nothing for a map in a jar, and never throws. */
    public Optional<TileMap> reload() {
        if (!origin.isLive()) {
            return Optional.empty();
        }
        FileUses.follows(baked(name()));
        imagePaths.forEach(FileUses::follows);
        try {
            TileMap newer = origin.version(baked(name())).equals(version)
                    ? new TileMap(origin, name(), version, content)
                    : load(origin, name());
            if (newer.version.equals(version) && newer.imageVersions.equals(imageVersions)) {
                return Optional.empty();
            }
            for (int image = 0; image < newer.imagePaths.size(); image++) {
                newer.imageBytes(image);
            }
            return Optional.of(newer);
        } catch (AssetException halfBaked) {
            return Optional.empty();
        }
    }

    /** A build puts its files in place one by one, so an image may belong to a newer map than this one. */
    byte[] imageBytes(int index) {
        try {
            byte[] bytes = origin.read(imagePaths.get(index));
            ByteBuffer png = ByteBuffer.wrap(bytes);
            ManifestLine line = content.images.get(index);
            if (bytes.length < 24
                    || (bytes[1] == 'P'
                            && (png.getInt(16) != line.number("w") || png.getInt(20) != line.number("h")))) {
                throw new AssetException(
                        imagePaths.get(index) + " is not the image that " + name() + " was baked with");
            }
            return bytes;
        } catch (IOException e) {
            throw new AssetException("Cannot read " + imagePaths.get(index) + ": " + e, e);
        }
    }

    /** As in Tiled: {@code orthogonal}, {@code isometric}, {@code staggered}, {@code hexagonal} or {@code oblique}. */
    public String orientation() {
        return content.header.text("orientation", "orthogonal");
    }

    /** In a staggered or hexagonal map, {@code x} if every other column is shifted, and {@code y} if every other row is. Otherwise empty. */
    public String staggerAxis() {
        return content.header.text("staggerAxis", "");
    }

    /** Whether the {@code odd} or the {@code even} columns or rows are shifted. Empty if {@link #staggerAxis} is. */
    public String staggerIndex() {
        return content.header.text("staggerIndex", "");
    }

    /** The length of a hexagon's sides that run along the stagger axis. It is 0 unless the map is hexagonal. */
    public int hexSideLength() {
        return content.header.number("hexSide", 0);
    }

    /** How far each row lies to the right of the one before. It is 0 unless the map is oblique. */
    public int skewX() {
        return content.header.number("skewX", 0);
    }

    /** How far each column lies below the one before. It is 0 unless the map is oblique. */
    public int skewY() {
        return content.header.number("skewY", 0);
    }

    /** The width in tiles. An infinite map may have tiles beyond it, and in negative columns. */
    public int columns() {
        return columns;
    }

    public int rows() {
        return rows;
    }

    public int tileWidth() {
        return tileWidth;
    }

    public int tileHeight() {
        return tileHeight;
    }

    /** The width in pixels of an orthogonal or isometric map. */
    public float width() {
        return isIsometric ? (columns + rows) * (tileWidth / 2f) : (float) columns * tileWidth;
    }

    /** The height in pixels of an orthogonal or isometric map. */
    public float height() {
        return isIsometric ? (columns + rows) * (tileHeight / 2f) : (float) rows * tileHeight;
    }

    /** The map's background colour as 0xAARRGGBB, or 0 if it has none. Clearing the screen with it is left to the game. */
    public int background() {
        return (int) Long.parseLong(content.header.text("background", "0"), 16);
    }

    /** All layers from the bottom up, with those in groups. */
    public List<MapLayer> layers() {
        return Collections.unmodifiableList(content.layers);
    }

    /** Finds a layer by its name, or by its {@linkplain MapLayer#path path}. For an unknown name, the message suggests similar ones. */
    public MapLayer layer(String name) {
        // By index, since an iterator would be allocated.
        for (int pass = 0; pass < 2; pass++) {
            for (int i = 0; i < content.layers.size(); i++) {
                MapLayer layer = content.layers.get(i);
                if ((pass == 0 ? layer.path() : layer.name()).equals(name)) {
                    return layer;
                }
            }
        }
        throw NearNames.unknown(
                "layer", name, content.layers.stream().map(MapLayer::path).collect(Collectors.toList()));
    }

    /** The objects of all layers. */
    public List<MapObject> objects() {
        return content.layers.stream().flatMap(layer -> layer.objects.stream()).collect(Collectors.toList());
    }

    /** The first object with a name. For an unknown name, the message suggests similar ones. */
    public MapObject object(String name) {
        return objects().stream()
                .filter(object -> object.name().equals(name))
                .findFirst()
                .orElseThrow(() -> NearNames.unknown(
                        "object", name, objects().stream().map(MapObject::name).collect(Collectors.toSet())));
    }

    /** The tile of a global id, with or without flips. */
    public Optional<MapTile> tile(int gid) {
        return content.tile(gid);
    }

    /** Where an object's x and y are drawn. Only an isometric map moves them: there Tiled counts along the grid's axes. */
    public float drawnX(float x, float y) {
        return isIsometric ? (x - y) / tileHeight * tileWidth / 2 + originX() : x;
    }

    /** See {@link #drawnX}. */
    public float drawnY(float x, float y) {
        return isIsometric ? (x + y) / 2 : y;
    }

    /** Of the top corner of an isometric map's first cell, which Tiled keeps on a whole pixel. */
    long originX() {
        return (long) rows * tileWidth / 2;
    }
}
