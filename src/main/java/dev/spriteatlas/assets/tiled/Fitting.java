package dev.spriteatlas.assets.tiled;

import dev.spriteatlas.assets.work.AssetWork;
import dev.spriteatlas.format.tiled.Element;
import dev.spriteatlas.format.tiled.FixedSize;
import dev.spriteatlas.format.tiled.TileRuns;
import dev.spriteatlas.options.AssetOptions;
import dev.spriteatlas.support.diagnostics.FormatException;
import dev.spriteatlas.support.diagnostics.Message;
import dev.spriteatlas.support.diagnostics.ProblemKind;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.NavigableMap;
import java.util.Optional;
import java.util.Set;
import java.util.TreeMap;
import java.util.TreeSet;

/** A copy of a resolved map while it is changed to suit an engine's loader, with the changes that several loaders need. */
final class Fitting {
    static final int FLIPS = ~TileRuns.ID;
    static final int DIAGONAL = 0x20000000;
    private static final int THIRD_OF_A_TURN = 0x10000000;
    private static final ProblemKind BEYOND_THE_LOADER = ProblemKind.of(
            "feature of a map is beyond the game's loader",
            "features of maps are beyond the game's loader",
            "Change each in Tiled.");

    final Element map;
    final List<Use> uses = new ArrayList<>();

    private final AssetWork work;
    private final String engine;
    private final Set<String> refused = new HashSet<>();

    /**
     * A tile that a layer or an object shows.
     *
     * @param tile its element, if it has an image of its own
     */
    record Use(Element user, int gid, Element tileset, Optional<Element> tile) {
        /** What holds its image. */
        Element holder() {
            return tile.orElse(tileset);
        }
    }

    Fitting(AssetWork work, Element map, String engine) throws FormatException {
        this.work = work;
        this.map = map;
        this.engine = engine;
        findUses();
    }

    private void findUses() throws FormatException {
        NavigableMap<Integer, Element> tilesets = new TreeMap<>();
        Map<Integer, Element> withImages = new HashMap<>();
        for (Element tileset : map.children("tileset")) {
            int first = (int) tileset.decimal("firstgid", 1);
            tilesets.put(first, tileset);
            for (Element tile : tileset.children("tile")) {
                if (Tileset.imageOf(tile).isPresent()) {
                    withImages.put(first + (int) tile.decimal("id", 0), tile);
                }
            }
        }
        List<Element> users = new ArrayList<>(map.all("layer"));
        users.addAll(map.all("object"));
        for (Element user : users) {
            Set<Integer> gids = new TreeSet<>(Set.of(user.gid()));
            user.children("chunk").forEach(chunk -> chunk.tiles().forEach((gid, index) -> gids.add(gid)));
            for (int gid : gids) {
                int id = gid & TileRuns.ID;
                Map.Entry<Integer, Element> owner = tilesets.floorEntry(id);
                if (owner != null) {
                    uses.add(new Use(user, gid, owner.getValue(), Optional.ofNullable(withImages.get(id))));
                }
            }
        }
    }

    /** What libGDX, Phaser and FXGL have in common. */
    void fitToAnyEngine() throws FormatException {
        if (!orientation().matches("orthogonal|isometric|staggered|hexagonal")) {
            refuse(map, "the orientation " + orientation());
        }
        int turns = THIRD_OF_A_TURN | (orientation().equals("hexagonal") ? DIAGONAL : 0);
        for (Use use : uses) {
            if ((use.gid() & turns) != 0) {
                refuse(use.user(), "a tile that is turned by 60 or 120 degrees");
            }
            if (use.tile().isPresent() && isPartOfItsImage(use.tile().get())) {
                refuse(use.user(), "a tile of \"" + use.tileset().text("name") + "\" that is a part of its image");
            }
        }
        map.set("orientation", orientation());
        if (!orientation().equals("isometric")) {
            placeTileObjectsByTheirBottomLeft();
        }
        map.children("tileset").forEach(Fitting::dropTilesWithoutPicture);
        map.children()
                .removeIf(child -> child.name().equals("tileset")
                        && child.all("image").stream().noneMatch(image -> image.has("source")));
    }

    /** The loaders take each tile of a collection to have an image. */
    static void dropTilesWithoutPicture(Element tileset) {
        if (Tileset.imageOf(tileset).isEmpty()) {
            tileset.children()
                    .removeIf(child -> child.name().equals("image")
                            || (child.name().equals("tile")
                                    && Tileset.imageOf(child).isEmpty()));
        }
    }

    private static boolean isPartOfItsImage(Element tile) throws FormatException {
        Element image = tile.child("image").orElseThrow();
        double width = image.decimal("width", 0);
        double height = image.decimal("height", 0);
        return tile.decimal("x", 0) > 0
                || tile.decimal("y", 0) > 0
                || tile.decimal("width", width) < width
                || tile.decimal("height", height) < height;
    }

    /** No loader reads a tileset's {@code objectalignment}. */
    private void placeTileObjectsByTheirBottomLeft() throws FormatException {
        for (Use use : uses) {
            Element object = use.user();
            String align = use.tileset().text("objectalignment");
            if (object.name().equals("object") && !align.matches("|unspecified|bottomleft")) {
                double across =
                        object.decimal("width", 0) * (align.endsWith("left") ? 0 : align.endsWith("right") ? -1 : -0.5);
                double down = object.decimal("height", 0)
                        * (align.startsWith("top") ? 1 : align.startsWith("bottom") ? 0 : 0.5);
                double angle = Math.toRadians(object.decimal("rotation", 0));
                double cos = StrictMath.cos(angle);
                double sin = StrictMath.sin(angle);
                object.set("x", (float) (object.decimal("x", 0) + across * cos - down * sin));
                object.set("y", (float) (object.decimal("y", 0) + across * sin + down * cos));
            }
        }
        map.children("tileset").forEach(tileset -> tileset.set("objectalignment", ""));
    }

    /** For a loader that reads no chunks. */
    void giveFixedSize() throws FormatException {
        FixedSize.give(map).ifPresent(obstacle -> refuse(map, "an infinite map with " + obstacle));
    }

    /** For a loader that finds them by name. The second "ground" becomes "ground 2". */
    static void nameApart(List<Element> elements) {
        Set<String> taken = new HashSet<>();
        List<Element> repeated = new ArrayList<>();
        for (Element element : elements) {
            if (!taken.add(element.text("name"))) {
                repeated.add(element);
            }
        }
        for (Element element : repeated) {
            int number = 2;
            while (!taken.add(element.text("name") + " " + number)) {
                number++;
            }
            element.set("name", element.text("name") + " " + number);
        }
    }

    String orientation() {
        return map.has("orientation") ? map.text("orientation") : "orthogonal";
    }

    /** From the map to the baked file of an {@code image} element. */
    String pathOf(Element image) {
        return AssetWork.pathFrom(work.file(), image.reference().orElseThrow().name());
    }

    /** Names a feature at its first place only. A game that has only the engine's adapter may draw with MapDrawer, and gets a warning. */
    void refuse(Element where, String feature) {
        if (refused.add(feature)) {
            String place = work.file().shownAs() + (where.line() == 0 ? "" : ":" + where.line());
            boolean isInFormats =
                    work.options().get(AssetOptions.FORMATS).stream().anyMatch(engine::equalsIgnoreCase);
            Message detail = Message.of(engine + " cannot take " + feature);
            work.report(List.of(new AssetWork.Fault(BEYOND_THE_LOADER, place, detail)), isInFormats);
        }
    }

    /** Takes what the engine does, without its name. */
    void warn(Element where, String deed) {
        work.warn(work.file(), where.line(), engine + " " + deed);
    }
}
