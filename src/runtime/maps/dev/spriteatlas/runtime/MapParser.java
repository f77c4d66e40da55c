package dev.spriteatlas.runtime;

import static java.nio.charset.StandardCharsets.UTF_8;

import java.nio.ByteBuffer;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.Base64;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.NoSuchElementException;
import java.util.Optional;
import java.util.TreeMap;

/** Checks a baked map's version and hash, and builds its tiles, layers and objects. Unknown lines and fields are skipped. */
final class MapParser {
    /** What is left of a global id without its flips. */
    static final int ID = 0x0FFFFFFF;

    private static final int VERSION = 1;
    private static final int FLIP_BITS = 4;
    private static final int MOST_TILES = 1 << 24;

    final ManifestLine header;
    final String hash;
    final Map<String, String> properties = new LinkedHashMap<>();
    final List<ManifestLine> images = new ArrayList<>();
    final List<int[]> imageSizes = new ArrayList<>();
    final List<MapLayer> layers = new ArrayList<>();

    /** In the order of their ids. */
    final List<Optional<MapTile>> tiles = new ArrayList<>();

    private final TreeMap<Integer, MapTile> tilesById = new TreeMap<>();
    private final List<Runnable> afterTiles = new ArrayList<>();
    private int[] ids = new int[0];
    private Map<String, String> propertiesInHand = properties;
    private ManifestLine tileset = new ManifestLine("");
    private Map<String, String> ofTileset = new LinkedHashMap<>();
    private Optional<MapTile> tileInHand = Optional.empty();

    MapParser(byte[] bytes, String path) {
        String[] lines = new String(bytes, UTF_8).split("\n", -1);
        ManifestLine first = new ManifestLine(lines[0]);
        if (!first.kind.equals("tilemap") || !first.value.matches("[1-9][0-9]{0,8}") || lines.length < 2) {
            throw new AssetException(path + " is not a baked map");
        }
        if (Integer.parseInt(first.value) > VERSION) {
            throw new AssetException(path + " has version " + first.value + ", and this reader knows up to " + VERSION
                    + ". Build the game with a newer plugin.");
        }
        hash = ManifestParser.checkHash(bytes, path);
        header = new ManifestLine(lines[1]);
        int number = 0;
        try {
            for (; number < lines.length; number++) {
                add(new ManifestLine(lines[number]));
            }
            finishTiles();
        } catch (IllegalArgumentException | IndexOutOfBoundsException | NoSuchElementException e) {
            throw new AssetException(path + " is damaged at line " + (number + 1) + ": " + e.getMessage(), e);
        }
    }

    /** It allocates nothing. */
    Optional<MapTile> tile(int gid) {
        int index = Arrays.binarySearch(ids, gid & ID);
        return index < 0 ? Optional.empty() : tiles.get(index);
    }

    private void add(ManifestLine line) {
        if (line.kind.equals("property")) {
            propertiesInHand.put(
                    ManifestLine.unescaped(line.value), line.freeText("value").orElse(""));
        } else if (line.kind.equals("image")) {
            images.add(line);
            imageSizes.add(new int[] {Math.max(1, line.number("w")), Math.max(1, line.number("h"))});
        } else if (line.kind.equals("tileset")) {
            addTileset(line);
        } else if (line.kind.equals("tile")) {
            addTile(line);
        } else if (line.kind.equals("frame")) {
            MapTile tile = tileInHand.get();
            int millis = line.number("ms");
            tile.ends = Arrays.copyOf(tile.ends, tile.ends.length + 1);
            tile.ends[tile.ends.length - 1] = millis + (tile.ends.length == 1 ? 0 : tile.ends[tile.ends.length - 2]);
            afterTiles.add(
                    () -> tile.frames.add(tile(Integer.parseInt(line.value)).get()));
        } else if (line.kind.equals("layer")) {
            finishTiles();
            layers.add(new MapLayer(line, this));
            propertiesInHand = lastLayer().properties;
        } else if (line.kind.equals("tiles")) {
            addTiles(line, lastLayer());
        } else if (line.kind.equals("object")) {
            MapObject object = new MapObject(line, tile(line.number("gid", 0)), header.has("resolved"));
            (layers.isEmpty() ? tileInHand.get().shapes : lastLayer().objects).add(object);
            propertiesInHand = object.properties;
        }
    }

    private MapLayer lastLayer() {
        return layers.get(layers.size() - 1);
    }

    private void addTileset(ManifestLine line) {
        Map<String, String> shared = new LinkedHashMap<>();
        tileset = line;
        ofTileset = shared;
        propertiesInHand = shared;
        MapTile.Style style = new MapTile.Style(line);
        // A later tileset takes over from its first id on.
        tilesById.tailMap(line.number("first")).clear();
        for (int id = 0; id < line.number("count", 0); id++) {
            int extrude = line.number("extrude");
            int width = line.number("tileW");
            int height = line.number("tileH");
            int columns = Math.max(1, line.number("columns"));
            put(style, line.number("first") + id, line.number("image"), new int[] {
                extrude + id % columns * (width + 2 * extrude),
                extrude + id / columns * (height + 2 * extrude),
                width,
                height
            });
        }
    }

    private void put(MapTile.Style style, int id, int image, int[] box) {
        ManifestLine picture = images.get(image);
        if (box[2] < 1
                || box[3] < 1
                || box[0] + box[2] > picture.number("w")
                || box[1] + box[3] > picture.number("h")) {
            throw new IllegalArgumentException("the tile " + id + " lies outside its image");
        }
        MapTile tile = new MapTile(tileset, style, id, image, box);
        Map<String, String> shared = ofTileset;
        afterTiles.add(() -> shared.forEach(tile.properties::putIfAbsent));
        tilesById.put(id, tile);
    }

    private void addTile(ManifestLine line) {
        int id = Integer.parseInt(line.value);
        if (line.has("image")) {
            put(new MapTile.Style(tileset), id, line.number("image"), new int[] {
                line.number("x"), line.number("y"), line.number("w"), line.number("h")
            });
        }
        tileInHand = Optional.ofNullable(tilesById.get(id));
        tileInHand.get().type = line.freeText("class").orElse("");
        propertiesInHand = tileInHand.get().properties;
    }

    private void finishTiles() {
        if (ids.length == 0) {
            ids = tilesById.keySet().stream().mapToInt(Integer::intValue).toArray();
            for (MapTile tile : tilesById.values()) {
                tile.index = tiles.size();
                tiles.add(Optional.of(tile));
            }
            afterTiles.forEach(Runnable::run);
        }
    }

    private static void addTiles(ManifestLine line, MapLayer layer) {
        ByteBuffer in = ByteBuffer.wrap(Base64.getDecoder().decode(line.value));
        int left = line.number("x");
        int top = line.number("y");
        int width = line.number("w");
        long count = Math.min(MOST_TILES, (long) width * line.number("h"));
        for (int index = 0; in.hasRemaining(); ) {
            long head = varint(in);
            int gid = Integer.rotateRight((int) (head >>> 1), FLIP_BITS);
            long end = index + ((head & 1) == 0 ? 1 : varint(in));
            if (end > count || end < index) {
                throw new IllegalArgumentException("a layer has more tiles than its size");
            }
            for (; gid != 0 && index < end; index++) {
                layer.setGid(left + index % width, top + index / width, gid);
            }
            index = (int) end;
        }
    }

    private static long varint(ByteBuffer in) {
        long value = 0;
        for (int shift = 0; in.hasRemaining(); shift += 7) {
            byte next = in.get();
            value |= (next & 0x7FL) << shift;
            if (next >= 0) {
                return value;
            }
        }
        throw new IllegalArgumentException("the tiles are cut short");
    }
}
