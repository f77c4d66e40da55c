package dev.spriteatlas.assets.tiled;

import dev.spriteatlas.assets.work.AssetWork;
import dev.spriteatlas.format.tiled.Element;
import dev.spriteatlas.format.tiled.TileRuns;
import dev.spriteatlas.support.diagnostics.FormatException;
import java.io.IOException;
import java.util.HashMap;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;

/** A map as Tiled shows it: with its tilesets, its templates and the defaults of its classes worked into its elements. */
final class ResolvedMap {
    private static final Set<String> LAYERS = Set.of("layer", "objectgroup", "imagelayer", "group");

    final Element root;
    final Tilesets tilesets;

    /** By the {@code imagelayer} element. */
    final Map<Element, Picture> pictures = new HashMap<>();

    private final AssetWork work;
    private final CustomProperties properties;
    private final MapObjects objects;

    /** Changes the elements, and reports every reference that leads nowhere. */
    ResolvedMap(AssetWork work, Element root, CustomProperties properties) throws IOException, FormatException {
        this.work = work;
        this.root = root;
        this.properties = properties;
        this.tilesets = new Tilesets(work, work.file(), root, properties);
        this.objects = new MapObjects(work, work.file(), properties, tilesets);
        resolve(root, "map");
        tilesets.finish();
    }

    private void resolve(Element mapOrLayer, String use) throws IOException, FormatException {
        properties.complete(mapOrLayer, work.file());
        properties.inherit(mapOrLayer, use, List.of());
        checkTiles(mapOrLayer);
        Optional<Element> image =
                mapOrLayer.name().equals("imagelayer") ? Tileset.imageOf(mapOrLayer) : Optional.empty();
        if (image.isPresent()) {
            Picture.find(work, work.file(), image.get()).ifPresent(picture -> pictures.put(mapOrLayer, picture));
        }
        for (Element child : List.copyOf(mapOrLayer.children())) {
            if (LAYERS.contains(child.name())) {
                resolve(child, "layer");
            } else if (child.name().equals("object")) {
                objects.resolve(child);
            }
        }
    }

    /** Names the first few bad ids of a layer, each at its first place. */
    private void checkTiles(Element layer) throws FormatException {
        Set<Integer> named = new HashSet<>();
        for (Element chunk : layer.children("chunk")) {
            int left = (int) chunk.decimal("x", 0);
            int top = (int) chunk.decimal("y", 0);
            int width = (int) chunk.decimal("width", 1);
            chunk.tiles().forEach((gid, index) -> {
                if (!tilesets.use(gid) && named.size() < 5 && named.add(gid & TileRuns.ID)) {
                    tilesets.failId(
                            gid,
                            layer.line(),
                            "the tile at " + (left + index % width) + "," + (top + index / width) + " of the layer \""
                                    + layer.text("name") + "\"");
                }
            });
        }
    }
}
