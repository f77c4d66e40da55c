package dev.spriteatlas.assets.tiled;

import dev.spriteatlas.assets.work.AssetWork;
import dev.spriteatlas.format.tiled.Changes;
import dev.spriteatlas.format.tiled.Element;
import dev.spriteatlas.format.tiled.TileRuns;
import dev.spriteatlas.store.input.InputFile;
import dev.spriteatlas.support.diagnostics.FormatException;
import java.io.IOException;
import java.util.HashMap;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;

/** A map or template whose references have all been followed. */
final class CheckedMap {
    final Element root;
    final Tilesets tilesets;

    /** By the {@code imagelayer} element. */
    final Map<Element, Picture> pictures = new HashMap<>();

    /** By the {@code object} element, each object that has a template. */
    final Map<Element, Instance> instances = new HashMap<>();

    private final AssetWork work;
    private final InputFile file;
    private final Map<InputFile, Optional<CheckedMap>> templates = new HashMap<>();

    /** An object with all that it takes from its template, and its tile's global id in this map. */
    record Instance(Element object, int gid) {}

    /** Notes how the file must change. */
    CheckedMap(AssetWork work, InputFile file, Element root, Changes changes) throws IOException, FormatException {
        this.work = work;
        this.file = file;
        this.root = root;
        this.tilesets = new Tilesets(work, file, root, changes);
        for (Element layer : root.all("layer")) {
            checkTiles(layer);
        }
        for (Element layer : root.all("imagelayer")) {
            Optional<Element> image = Tileset.imageOf(layer);
            if (image.isPresent()) {
                Picture.find(work, file, image.get(), null, changes).ifPresent(picture -> pictures.put(layer, picture));
            }
        }
        for (Element object : root.all("object")) {
            if (!tilesets.has(object.gid())) {
                tilesets.failId(
                        object.gid(), object.line(), "the object" + (object.has("id") ? " " + object.text("id") : ""));
            }
        }
        // A template's object has no template, and must not lead round in a circle.
        for (Element object : root.name().equals("map") ? root.all("object") : List.<Element>of()) {
            if (object.has("template")) {
                instantiate(object, changes);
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
                if (!tilesets.has(gid) && named.size() < 5 && named.add(gid & TileRuns.ID)) {
                    tilesets.failId(
                            gid,
                            layer.line(),
                            "the tile at " + (left + index % width) + "," + (top + index / width) + " of the layer \""
                                    + layer.text("name") + "\"");
                }
            });
        }
    }

    private void instantiate(Element object, Changes changes) throws IOException, FormatException {
        Optional<Tilesets.Referred> referred = Tilesets.follow(work, file, object, "template", "template", changes);
        Optional<CheckedMap> template = referred.isEmpty() ? Optional.empty() : template(referred.get());
        Optional<Element> base = template.flatMap(found -> found.root.child("object"));
        if (base.isPresent()) {
            instances.put(
                    object,
                    new Instance(
                            object.over(base.get()),
                            object.has("gid")
                                    ? object.gid()
                                    : tilesets.translate(base.get().gid(), template.orElseThrow().tilesets)));
        }
    }

    private Optional<CheckedMap> template(Tilesets.Referred referred) throws IOException {
        Optional<CheckedMap> known = templates.get(referred.file());
        if (known == null) {
            try {
                known = Optional.of(new CheckedMap(work, referred.file(), referred.root(), new Changes()));
            } catch (FormatException e) {
                work.fail(referred.file(), e);
                known = Optional.empty();
            }
            templates.put(referred.file(), known);
        }
        return known;
    }
}
