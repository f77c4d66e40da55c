package dev.spriteatlas.format.manifest;

import dev.spriteatlas.graphics.atlas.Marks;
import dev.spriteatlas.graphics.atlas.Page;
import dev.spriteatlas.graphics.atlas.Shape;
import dev.spriteatlas.graphics.atlas.Sprite;
import dev.spriteatlas.graphics.geometry.Box;
import dev.spriteatlas.graphics.geometry.Rotation;
import dev.spriteatlas.graphics.geometry.Scale;
import dev.spriteatlas.support.diagnostics.FormatException;
import java.util.ArrayList;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.TreeMap;
import java.util.TreeSet;

/**
 * What a whole manifest says about where its sprites lie.
 *
 * @param variants the scales of the other variants
 * @param sprites by name, in the manifest's order. Of their marks they have only the borders
 * @param normalMaps the file of each page's normal map, by the page's index
 * @param saysMore whether it has pivots, slices or animations
 */
public record ManifestLayout(
        Scale scale,
        Set<Scale> variants,
        List<Page> pages,
        Map<String, Sprite> sprites,
        boolean premultiplied,
        Map<Integer, String> normalMaps,
        boolean saysMore) {
    static ManifestLayout of(List<ManifestLine> lines) throws FormatException {
        Scale scale = Scale.ONE;
        Set<Scale> variants = new TreeSet<>();
        List<Page> pages = new ArrayList<>();
        Map<String, Sprite> sprites = new LinkedHashMap<>();
        Map<Integer, String> normalMaps = new TreeMap<>();
        for (int i = 0; i < lines.size(); i++) {
            ManifestLine line = lines.get(i);
            try {
                switch (line.kind()) {
                    case "scale" -> scale = scale(line.name());
                    case "variant" -> variants.add(scale(line.text("scale")));
                    case "page" -> pages.add(page(line));
                    case "normal" -> normalMaps.put(line.number("page", pages.size() - 1), line.name());
                    case "sprite" -> sprites.put(line.name(), sprite(line, pages.size()));
                    default -> {}
                }
            } catch (FormatException e) {
                throw FormatException.atLine(i + 1, "is damaged: ", e.reason());
            }
        }
        boolean premultiplied = lines.stream().anyMatch(line -> line.fields().containsKey("pma"));
        boolean saysMore = lines.stream()
                .anyMatch(line -> line.kind().matches("slice|animation|font")
                        || line.fields().containsKey("pivot"));
        return new ManifestLayout(scale, variants, pages, sprites, premultiplied, normalMaps, saysMore);
    }

    private static Scale scale(String text) throws FormatException {
        return Scale.parse(text).orElseThrow(() -> new FormatException("\"" + text + "\" is no scale"));
    }

    private static Page page(ManifestLine line) throws FormatException {
        return new Page(
                line.name(),
                line.length("w"),
                line.length("h"),
                line.digest("sha256"),
                line.fields().containsKey("field"));
    }

    private static Sprite sprite(ManifestLine line, int pageCount) throws FormatException {
        boolean trimmed = line.fields().containsKey("fullW");
        Box content = new Box(
                trimmed ? line.length("left") : 0,
                trimmed ? line.length("top") : 0,
                line.length("w"),
                line.length("h"));
        Shape shape = new Shape(
                line.length(trimmed ? "fullW" : "w"),
                line.length(trimmed ? "fullH" : "h"),
                content,
                Marks.of(null, line.borders("split"), line.borders("pad")));
        String turn = line.fields().getOrDefault("rotate", "");
        int page = line.number("page", pageCount - 1);
        Rotation rotation = turn.isEmpty() ? Rotation.NONE : turn.equals("cw") ? Rotation.CW : Rotation.CCW;
        return new Sprite(
                line.name(),
                shape,
                page,
                line.length("x"),
                line.length("y"),
                rotation,
                line.fields().get("merged"));
    }

    /** Whether its first page has a name that the atlas of these files could have given it. */
    public boolean isOf(AtlasFiles atlas) {
        return !pages.isEmpty()
                && ManifestListing.isOutputOf(
                        atlas.at(scale).pageStem(0), pages.get(0).file());
    }
}
