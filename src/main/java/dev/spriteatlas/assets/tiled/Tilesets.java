package dev.spriteatlas.assets.tiled;

import dev.spriteatlas.assets.work.AssetWork;
import dev.spriteatlas.format.tiled.Element;
import dev.spriteatlas.format.tiled.TileRuns;
import dev.spriteatlas.store.input.InputFile;
import dev.spriteatlas.support.diagnostics.FormatException;
import java.io.IOException;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.NavigableMap;
import java.util.Optional;
import java.util.TreeMap;

/** The tilesets of one map or template, by their first global ids. Their flaws fail the build only where they reach a tile in use. */
final class Tilesets {
    final NavigableMap<Integer, Tileset> byFirstId = new TreeMap<>();

    /** Tiled gives a tileset without tiles the first id of the next, which then takes its place in {@link #byFirstId}. */
    private final List<Tileset> all = new ArrayList<>();

    private final AssetWork work;
    private final InputFile file;
    private final Element root;

    /** Puts each tileset that has a file of its own in the place of the reference to it. */
    Tilesets(AssetWork work, InputFile file, Element root, CustomProperties properties)
            throws IOException, FormatException {
        this.work = work;
        this.file = file;
        this.root = root;
        for (Element element : root.children("tileset")) {
            int first = element.whole("firstgid", 1, 1, TileRuns.ID);
            List<Referred> found =
                    new ArrayList<>(element.has("source") ? List.of() : List.of(new Referred(file, element)));
            List<AssetWork.Fault> faults = work.faultsOf(file, () -> {
                if (element.has("source")) {
                    Referred.by(work, file, element, "source", "tileset")
                            .ifPresent(own -> found.add(
                                    new Referred(own.file(), own.root().copy())));
                }
            });
            Tileset tileset = found.isEmpty()
                    ? new Tileset(file, element, faults)
                    : new Tileset(work, found.get(0).file(), found.get(0).root(), properties);
            if (element.has("source")) {
                tileset.element.refer("source", tileset.file.path());
            }
            root.children().set(root.children().indexOf(element), tileset.element.set("firstgid", first));
            byFirstId.put(first, tileset);
            all.add(tileset);
        }
    }

    /** Notes that a global id is in use. Returns whether it is that of no tile, or of one that a tileset has. */
    boolean use(int gid) {
        int id = gid & TileRuns.ID;
        Map.Entry<Integer, Tileset> owner = byFirstId.floorEntry(id);
        return id == 0 || (owner != null && owner.getValue().use(id - owner.getKey()));
    }

    Optional<Tileset.Tile> tile(int gid) {
        Map.Entry<Integer, Tileset> owner = byFirstId.floorEntry(gid & TileRuns.ID);
        return owner == null ? Optional.empty() : owner.getValue().tile((gid & TileRuns.ID) - owner.getKey());
    }

    void failId(int gid, int line, String where) {
        Map.Entry<Integer, Tileset> owner = byFirstId.floorEntry(gid & TileRuns.ID);
        work.failReference(
                file,
                line,
                where + " has the id " + (gid & TileRuns.ID) + ", which no tileset has"
                        + (owner == null
                                ? ""
                                : ": it would be the tile " + ((gid & TileRuns.ID) - owner.getKey()) + ", but "
                                        + owner.getValue().describe()));
    }

    /** The global id here of a template's object. A tileset that only the template has is added. */
    int adopt(Element object, Tilesets ofTemplate) throws FormatException {
        int gid = object.gid();
        Map.Entry<Integer, Tileset> theirs = ofTemplate.byFirstId.floorEntry(gid & TileRuns.ID);
        if (theirs == null || !ofTemplate.use(gid)) {
            ofTemplate.failId(gid, object.line(), "the object");
            return 0;
        }
        int first = byFirstId.entrySet().stream()
                .filter(own -> own.getValue().file.equals(theirs.getValue().file))
                .map(Map.Entry::getKey)
                .findFirst()
                .orElseGet(() -> byFirstId.isEmpty()
                        ? 1
                        : byFirstId.lastKey()
                                + Math.max(1, byFirstId.lastEntry().getValue().span()));
        if (byFirstId.putIfAbsent(first, theirs.getValue()) == null) {
            all.add(theirs.getValue());
            int place = (int) root.children().stream()
                    .takeWhile(child -> child.name().matches("properties|tileset"))
                    .count();
            root.children().add(place, theirs.getValue().element.set("firstgid", first));
        }
        int own = (gid & ~TileRuns.ID) | (first + (gid & TileRuns.ID) - theirs.getKey());
        use(own);
        return own;
    }

    /** Call this after the last use. A tileset that cannot be loaded, or has no ids, is taken out, since a loader would fail on it. */
    void finish() {
        for (Tileset tileset : all) {
            tileset.reportFaults(work);
            if (!tileset.isWhole() || !byFirstId.containsValue(tileset)) {
                root.children().remove(tileset.element);
            }
        }
        byFirstId.values().removeIf(tileset -> !tileset.isWhole());
    }
}
