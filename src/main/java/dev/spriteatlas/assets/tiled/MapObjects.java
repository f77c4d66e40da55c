package dev.spriteatlas.assets.tiled;

import dev.spriteatlas.assets.work.AssetWork;
import dev.spriteatlas.format.tiled.Element;
import dev.spriteatlas.store.input.InputFile;
import dev.spriteatlas.support.diagnostics.FormatException;
import java.io.IOException;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/** Works templates, classes and tiles into objects, by the rules of Tiled's own export. */
final class MapObjects {
    private final AssetWork work;
    private final InputFile file;
    private final CustomProperties properties;
    private final @Nullable Tilesets tilesets;
    private final Map<InputFile, Optional<Template>> templates = new HashMap<>();

    /** The global id is the one that its tile has in the map; 0 if it has no tile. */
    private record Template(Element object, int gid) {}

    /** For the objects in a file. The collision shapes of a tile have no tilesets. */
    MapObjects(AssetWork work, InputFile file, CustomProperties properties, @Nullable Tilesets tilesets) {
        this.work = work;
        this.file = file;
        this.properties = properties;
        this.tilesets = tilesets;
    }

    void resolve(Element object) throws IOException, FormatException {
        properties.complete(object, file);
        if (tilesets != null && !tilesets.use(object.gid())) {
            tilesets.failId(
                    object.gid(), object.line(), "the object" + (object.has("id") ? " " + object.text("id") : ""));
        }
        List<Element> ofTemplate = List.of();
        Optional<Template> template = object.has("template") ? templateOf(object) : Optional.empty();
        if (template.isPresent()) {
            detach(object, template.get());
            ofTemplate = template.get().object().properties();
        }
        Optional<Tileset.Tile> tile = tilesets == null ? Optional.empty() : tilesets.tile(object.gid());
        object.set("template", "").set("gid", object.gid() == 0 ? "" : Integer.toUnsignedString(object.gid()));
        setClass(object, object.type().isEmpty() ? tile.map(Tileset.Tile::type).orElse("") : object.type());
        if (tile.isPresent()) {
            object.set(
                    "width", object.decimal("width", 0) == 0 ? tile.get().size().width() : object.text("width"));
            object.set(
                    "height",
                    object.decimal("height", 0) == 0 ? tile.get().size().height() : object.text("height"));
        }
        properties.inherit(
                object,
                "object",
                Stream.concat(tile.map(Tileset.Tile::ownProperties).orElse(List.of()).stream(), ofTemplate.stream())
                        .toList());
    }

    /** Only Tiled 1.9 wrote {@code class}, and engines read {@code type}. */
    static void setClass(Element objectOrTile, String name) {
        objectOrTile.set("type", name).set("class", objectOrTile.has("class") ? name : "");
    }

    /** As in Tiled, an empty name, a size without area and the id 0 leave the template's in force. */
    private void detach(Element object, Template template) throws FormatException {
        Element base = template.object();
        for (String key : List.of("name", "rotation", "opacity", "visible")) {
            object.set(key, (object.has(key) ? object : base).text(key));
        }
        if (object.decimal("width", 0) <= 0 || object.decimal("height", 0) <= 0) {
            object.set("width", base.text("width")).set("height", base.text("height"));
        }
        if (object.gid() == 0) {
            object.set("gid", template.gid());
        }
        setClass(object, (object.type().isEmpty() ? base : object).type());
        if (object.children().stream().allMatch(child -> child.name().equals("properties"))) {
            base.children().stream()
                    .filter(child -> !child.name().equals("properties"))
                    .forEach(object::add);
        }
    }

    private Optional<Template> templateOf(Element object) throws IOException {
        Optional<Referred> referred = Referred.by(work, file, object, "template", "template");
        if (referred.isEmpty()) {
            return Optional.empty();
        }
        InputFile from = referred.get().file();
        if (!templates.containsKey(from)) {
            templates.put(from, Optional.empty());
            work.report(
                    work.faultsOf(
                            from,
                            () -> templates.put(
                                    from,
                                    Optional.of(read(from, referred.get().root().copy())))),
                    true);
        }
        return templates.getOrDefault(from, Optional.empty());
    }

    private Template read(InputFile from, Element root) throws IOException, FormatException {
        Element object = root.child("object")
                .orElseThrow(() -> FormatException.atLine(root.line(), "the template has no object"));
        properties.complete(object, from);
        return new Template(
                object,
                tilesets == null || object.gid() == 0
                        ? 0
                        : tilesets.adopt(object, new Tilesets(work, from, root, properties)));
    }
}
