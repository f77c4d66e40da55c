package dev.spriteatlas.cli.plugin.web;

import dev.spriteatlas.format.manifest.AtlasOutline;
import dev.spriteatlas.format.manifest.AtlasOutline.Place;
import dev.spriteatlas.format.manifest.AtlasOutline.PlacedFont;
import dev.spriteatlas.graphics.geometry.Scale;
import dev.spriteatlas.support.files.PathNames;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.regex.Pattern;

/** The asset pack for Phaser's {@code load.pack}. Phaser chooses no scale, so each scale has a pack. */
final class PhaserPack {
    private static final String PLACED_FONT = ".phaser-pack.fnt";
    private static final Pattern GLYPH = Pattern.compile("(<char id=\"\\d+\") x=\"(\\d+)\" y=\"(\\d+)\"");

    private PhaserPack() {}

    /** The records are written as JSON. */
    record Section(List<Object> files) {}

    record File(String type, String key, String url) {}

    record Atlas(String type, String key, String url, String path) {}

    record Font(String type, String key, String textureURL, String fontDataURL) {}

    static String fileName(Scale scale) {
        return "phaser-pack" + scale.suffix() + ".json";
    }

    /** An atlas that lacks the scale gives its first variant. */
    static Map<String, Section> of(List<WebAtlas> atlases, Scale scale, List<WebAsset> assets) {
        List<Object> packed = new ArrayList<>();
        for (WebAtlas atlas : atlases) {
            AtlasOutline variant = atlas.variants().stream()
                    .filter(each -> each.scale().equals(scale))
                    .findFirst()
                    .orElse(atlas.variants().get(0));
            packed.addAll(files(atlas, variant));
        }
        Map<String, Section> pack = new LinkedHashMap<>();
        pack.put("atlas", new Section(packed));
        pack.put("maps", section("tilemapTiledJSON", WebAsset.Kind.MAP, assets));
        pack.put("images", section("image", WebAsset.Kind.IMAGE, assets));
        pack.put("sounds", section("audio", WebAsset.Kind.SOUND, assets));
        pack.put("data", section("json", WebAsset.Kind.JSON, assets));
        return pack;
    }

    private static List<Object> files(WebAtlas atlas, AtlasOutline variant) {
        String folder = Urls.of(atlas.folder());
        String name = atlas.key() + variant.scale().suffix();
        List<Object> files = new ArrayList<>();
        files.add(new Atlas("multiatlas", atlas.key(), folder + Urls.of(name + ".phaser.json"), folder));
        String animations = name + ".phaser-anims.json";
        if (variant.exports().containsKey(animations)) {
            files.add(new File("animation", atlas.key() + "-anims", folder + Urls.of(animations)));
        }
        for (PlacedFont font : drawable(variant)) {
            files.add(new Font(
                    "bitmapFont",
                    font.name(),
                    folder + Urls.of(font.sprites().get(0).page()),
                    Urls.of(stem(atlas, variant, font) + PLACED_FONT)));
        }
        return files;
    }

    private static Section section(String type, WebAsset.Kind kind, List<WebAsset> assets) {
        return new Section(assets.stream()
                .filter(asset -> asset.kind() == kind)
                .<Object>map(asset -> new File(type, asset.name(), Urls.of(asset.name())))
                .toList());
    }

    /** A pack cannot take a font from a frame, only from a whole image. So it gets font files whose places are on the page. */
    static Map<String, String> fontFiles(WebAtlas atlas, Path site) throws IOException {
        Map<String, String> files = new LinkedHashMap<>();
        for (AtlasOutline variant : atlas.variants()) {
            for (PlacedFont font : drawable(variant)) {
                String stem = stem(atlas, variant, font);
                Place place = font.sprites().get(0);
                String moved = GLYPH.matcher(Files.readString(PathNames.resolve(site, stem + ".phaser.fnt")))
                        .replaceAll(glyph -> "$1 x=\"" + (place.x() + Integer.parseInt(glyph.group(2))) + "\" y=\""
                                + (place.y() + Integer.parseInt(glyph.group(3))) + "\"");
                files.put(stem + PLACED_FONT, moved);
            }
        }
        return files;
    }

    private static List<PlacedFont> drawable(AtlasOutline variant) {
        return variant.fonts().stream()
                .filter(font -> !font.sprites().isEmpty())
                .toList();
    }

    private static String stem(WebAtlas atlas, AtlasOutline variant, PlacedFont font) {
        return atlas.folder() + font.name() + variant.scale().suffix();
    }
}
