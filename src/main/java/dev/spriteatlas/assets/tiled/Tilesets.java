package dev.spriteatlas.assets.tiled;

import dev.spriteatlas.assets.work.AssetWork;
import dev.spriteatlas.format.tiled.Changes;
import dev.spriteatlas.format.tiled.Element;
import dev.spriteatlas.format.tiled.TileRuns;
import dev.spriteatlas.format.tiled.TiledFile;
import dev.spriteatlas.store.input.InputFile;
import dev.spriteatlas.support.diagnostics.FileErrors;
import dev.spriteatlas.support.diagnostics.FormatException;
import java.io.IOException;
import java.util.Map;
import java.util.NavigableMap;
import java.util.Optional;
import java.util.TreeMap;

/** The tilesets of one map or template, by their first global ids. */
final class Tilesets {
    final NavigableMap<Integer, Tileset> byFirstId = new TreeMap<>();

    private final AssetWork work;
    private final InputFile file;
    private boolean complete = true;

    /** Notes how the file must change. */
    Tilesets(AssetWork work, InputFile file, Element root, Changes changes) throws IOException, FormatException {
        this.work = work;
        this.file = file;
        for (Element element : root.children("tileset")) {
            int first = element.whole("firstgid", 1, 1, TileRuns.ID);
            Optional<Tileset> tileset = element.has("source")
                    ? external(element, changes)
                    : Optional.of(new Tileset(work, file, element, changes));
            tileset.ifPresentOrElse(found -> byFirstId.put(first, found), () -> complete = false);
        }
    }

    /** A file that another refers to, with its top element. */
    record Referred(InputFile file, Element root) {}

    /** Follows the reference in an attribute to a {@code tileset} or a {@code template}. Empty after a problem. */
    static Optional<Referred> follow(
            AssetWork work, InputFile from, Element element, String key, String kind, Changes changes)
            throws IOException {
        Optional<InputFile> file = work.require(from, element.line(), kind, element.text(key));
        if (file.isEmpty()) {
            return Optional.empty();
        }
        changes.set(element, key, AssetWork.pathFrom(from, file.get().path()));
        Optional<Element> root = work.read(file.get(), Element.class, Tilesets::read);
        if (root.isPresent() && !root.get().name().equals(kind)) {
            work.failReference(
                    from,
                    element.line(),
                    "\"" + element.text(key) + "\" is a " + root.get().name() + ", and no " + kind);
            return Optional.empty();
        }
        return root.map(found -> new Referred(file.get(), found));
    }

    /** A file that is not known as Tiled's would be copied, and then fit its baked image no more. */
    private static Element read(InputFile other) throws FormatException {
        Element root = TiledFile.of(other.file(), other.path()).read();
        try {
            if (!TiledFile.isOne(other.file(), other.path())) {
                throw new FormatException("it is a " + root.name()
                        + " that is not baked under this name; give it the extension that Tiled suggests");
            }
        } catch (IOException e) {
            throw new FormatException(FileErrors.reason(e), e);
        }
        return root;
    }

    private Optional<Tileset> external(Element element, Changes changes) throws IOException {
        Optional<Referred> referred = follow(work, file, element, "source", "tileset", changes);
        try {
            return referred.isEmpty()
                    ? Optional.empty()
                    : Optional.of(new Tileset(
                            work, referred.get().file(), referred.get().root(), new Changes()));
        } catch (FormatException e) {
            work.fail(referred.orElseThrow().file(), e);
            return Optional.empty();
        }
    }

    /** Whether a global id is that of no tile, or of one that a tileset has. */
    boolean has(int gid) {
        int id = gid & TileRuns.ID;
        Map.Entry<Integer, Tileset> owner = byFirstId.floorEntry(id);
        return id == 0 || !complete || (owner != null && owner.getValue().has(id - owner.getKey()));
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

    /** The global id here of a tile that has another in a template. A tileset that only the template has is added. */
    int translate(int gid, Tilesets template) {
        Map.Entry<Integer, Tileset> theirs = template.byFirstId.floorEntry(gid & TileRuns.ID);
        if (theirs == null) {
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
        byFirstId.putIfAbsent(first, theirs.getValue());
        return (gid & ~TileRuns.ID) | (first + (gid & TileRuns.ID) - theirs.getKey());
    }
}
