package dev.spriteatlas.format.manifest;

import dev.spriteatlas.graphics.geometry.Scale;
import dev.spriteatlas.support.diagnostics.FormatException;
import dev.spriteatlas.support.files.Texts;
import java.io.IOException;
import java.nio.file.Files;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.TreeMap;

/**
 * What it takes to load one variant of an atlas, by its manifest. The names of files start in the manifest's folder.
 *
 * @param filter that of the first page: {@code nearest}, {@code linear} or {@code mipmap}
 * @param exports the format of each exported file, by the file's name
 */
public record AtlasOutline(Scale scale, String filter, Map<String, String> exports, List<PlacedFont> fonts) {
    /** A font, with the sprites that hold its glyphs. */
    public record PlacedFont(String name, boolean isField, List<Place> sprites) {}

    /** The file of a sprite's page, and where the sprite's untrimmed top left corner is on that page. */
    public record Place(String page, int x, int y) {}

    /** Takes a manifest that a bake has just written. */
    public static AtlasOutline read(AtlasFiles variant) throws IOException {
        List<ManifestLine> lines = Texts.skim(Files.readAllBytes(variant.manifest()))
                .lines()
                .map(ManifestLine::parse)
                .toList();
        try {
            return of(variant.scale(), lines);
        } catch (FormatException e) {
            throw new IOException(variant.manifest() + " is damaged", e);
        }
    }

    private static AtlasOutline of(Scale scale, List<ManifestLine> lines) throws FormatException {
        List<ManifestLine> pages = new ArrayList<>();
        Map<String, String> exports = new TreeMap<>();
        Map<String, Place> sprites = new HashMap<>();
        List<PlacedFont> fonts = new ArrayList<>();
        for (ManifestLine line : lines) {
            switch (line.kind()) {
                case "page" -> pages.add(line);
                case "export" -> exports.put(line.name(), line.text("format"));
                case "sprite" ->
                    sprites.put(
                            line.name(),
                            new Place(
                                    pages.get(number(line, "page")).name(),
                                    number(line, "x") - number(line, "left"),
                                    number(line, "y") - number(line, "top")));
                case "font" ->
                    fonts.add(new PlacedFont(line.name(), line.fields().containsKey("field"), new ArrayList<>()));
                case "glyph" -> note(fonts.get(fonts.size() - 1), line.text("sprite"), sprites);
                default -> {}
            }
        }
        String filter = pages.isEmpty() ? "nearest" : pages.get(0).fields().getOrDefault("filter", "nearest");
        return new AtlasOutline(scale, filter, exports, fonts);
    }

    /** The font's first sprite comes first, whichever glyph it holds. */
    private static void note(PlacedFont font, String sprite, Map<String, Place> sprites) {
        Place place = sprites.get(sprite);
        if (place != null && !font.sprites().contains(place)) {
            font.sprites()
                    .add(sprite.equals(font.name() + "_0") ? 0 : font.sprites().size(), place);
        }
    }

    private static int number(ManifestLine line, String key) {
        return Integer.parseInt(line.fields().getOrDefault(key, "0"));
    }
}
