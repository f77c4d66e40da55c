package dev.spriteatlas.cli.plugin.web;

import dev.spriteatlas.format.engine.PixiUrls;
import dev.spriteatlas.format.manifest.AtlasOutline;
import dev.spriteatlas.format.manifest.AtlasOutline.PlacedFont;
import java.math.BigDecimal;
import java.util.ArrayList;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.function.BiFunction;
import org.jspecify.annotations.Nullable;

/** The manifest for PixiJS's {@code Assets.init}. Its records are written as JSON. */
record PixiManifest(List<Bundle> bundles) {
    static final String FILE = "pixi-manifest.json";

    record Bundle(String name, List<Asset> assets) {}

    /** PixiJS loads the source that suits its {@code texturePreference}, or else the first. */
    record Asset(String alias, List<Source> src, @Nullable Object data) {}

    record Source(
            String src,
            @Nullable BigDecimal resolution,
            @Nullable String format) {}

    record TextureOptions(String scaleMode, boolean autoGenerateMipmaps) {}

    /** Every bundle is there, if empty, so that a game may always ask for it. */
    static PixiManifest of(List<WebAtlas> atlases, List<WebAsset> assets) {
        Map<String, Asset> packed = new LinkedHashMap<>();
        for (WebAtlas atlas : atlases) {
            atlas.variants().forEach(variant -> addVariant(packed, atlas, variant));
        }
        return new PixiManifest(List.of(
                new Bundle("atlas", List.copyOf(packed.values())),
                bundle("images", WebAsset.Kind.IMAGE, assets),
                bundle("sounds", WebAsset.Kind.SOUND, assets),
                bundle("data", WebAsset.Kind.JSON, assets)));
    }

    private static void addVariant(Map<String, Asset> packed, WebAtlas atlas, AtlasOutline variant) {
        TextureOptions options = new TextureOptions(
                variant.filter().equals("nearest") ? "nearest" : "linear",
                variant.filter().equals("mipmap"));
        String suffix = variant.scale().suffix();
        BiFunction<String, String, Source> source = (url, format) ->
                new Source(Urls.of(atlas.folder()) + url, variant.scale().toDecimal(), format);
        // PixiJS prefers basis only if the game has imported its transcoder. Any browser can do with "png", also for
        // WebP pages.
        List<Source> sheets = sourcesOf(packed, atlas.key(), Map.of("textureOptions", options));
        sheets.add(source.apply(Urls.of(atlas.key() + suffix + ".pixi.json"), "png"));
        String basis = atlas.key() + suffix + ".pixi.basis.json";
        if (variant.exports().containsKey(basis)) {
            sheets.add(source.apply(Urls.of(basis), "basis"));
        }
        for (PlacedFont font : variant.fonts()) {
            // A font loads its pages with no filter, and whoever asks first for a URL decides for the sprites too.
            for (int i = 0; !font.isField() && i < font.sprites().size(); i++) {
                String page =
                        PixiUrls.withoutResolution(Urls.of(font.sprites().get(i).page()));
                sourcesOf(packed, font.name() + ".fnt/" + i, options).add(source.apply(page, "png"));
            }
            // The font's bare name is that of its sprite. PixiJS finds a font by the family in its file.
            sourcesOf(packed, font.name() + ".fnt", null)
                    .add(source.apply(Urls.of(font.name() + suffix + ".pixi.fnt"), "fnt"));
        }
    }

    private static List<Source> sourcesOf(Map<String, Asset> packed, String alias, @Nullable Object data) {
        return packed.computeIfAbsent(alias, key -> new Asset(key, new ArrayList<>(), data))
                .src();
    }

    /** {@code @pixi/sound} drops the folder and the extension from an alias that equals its URL, so each URL starts with "./". */
    private static Bundle bundle(String name, WebAsset.Kind kind, List<WebAsset> assets) {
        return new Bundle(
                name,
                assets.stream()
                        .filter(asset -> asset.kind() == kind)
                        .map(asset -> new Asset(
                                asset.name(), List.of(new Source("./" + Urls.of(asset.name()), null, null)), null))
                        .toList());
    }
}
