package dev.spriteatlas.format.engine;

import com.google.gson.JsonArray;
import com.google.gson.JsonObject;
import dev.spriteatlas.api.AnimationView;
import dev.spriteatlas.api.AtlasView;
import dev.spriteatlas.api.ExportFiles;
import dev.spriteatlas.api.Exporter;
import dev.spriteatlas.api.FrameView;
import dev.spriteatlas.api.PageView;
import dev.spriteatlas.api.SpriteView;
import dev.spriteatlas.api.Turn;
import dev.spriteatlas.graphics.geometry.Borders;
import dev.spriteatlas.graphics.geometry.Scale;
import dev.spriteatlas.support.diagnostics.Words;
import java.math.BigDecimal;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.regex.Matcher;
import java.util.regex.Pattern;

/** Writes a PixiJS spritesheet for each page. Loading the first one loads the others. */
final class PixiExporter implements Exporter {
    private static final String ENDING = ".pixi.json";
    private static final String BASIS = "basis";

    /** PixiJS reads a sheet's texture format from the word before {@code .json}. */
    private static final String BASIS_ENDING = ".pixi." + BASIS + ".json";

    @Override
    public String id() {
        return "pixi";
    }

    @Override
    public Turn turn() {
        return Turn.CLOCKWISE;
    }

    @Override
    public boolean needsAnimationsOnOnePage() {
        return true;
    }

    @Override
    public void export(AtlasView atlas, ExportFiles files) {
        Map<Integer, List<AnimationView>> animationsByPage = new HashMap<>();
        List<String> split = new ArrayList<>();
        for (AnimationView animation : atlas.animations()) {
            List<Integer> pages = animation.frames().stream()
                    .map(frame -> frame.sprite().page())
                    .distinct()
                    .toList();
            if (pages.size() == 1) {
                animationsByPage
                        .computeIfAbsent(pages.get(0), page -> new ArrayList<>())
                        .add(animation);
            } else {
                split.add(animation.name());
            }
        }
        boolean hasBasis =
                atlas.pages().stream().anyMatch(page -> page.textures().containsKey(BASIS));
        for (PageView page : atlas.pages()) {
            List<AnimationView> onPage = animationsByPage.getOrDefault(page.index(), List.of());
            files.write(page.stem() + ENDING, sheet(atlas, page, onPage, page.file(), ENDING));
            if (hasBasis) {
                files.write(page.stem() + BASIS_ENDING, sheet(atlas, page, onPage, basisImage(page), BASIS_ENDING));
            }
        }
        atlas.fonts()
                .forEach(font ->
                        files.write(BmFontFiles.stem(atlas, font) + ".pixi.fnt", BmFontFiles.forPixi(atlas, font)));
        if (!split.isEmpty()) {
            files.warn(
                    "The pixi export has the frames of these animations but not the animations, since PixiJS needs each on one page: "
                            + Words.some(split)
                            + ". If numbered files are no animation, give them the line sequenceSeparators=none.");
        }
    }

    /**
     * PixiJS multiplies the size of a KTX 2 file by the scale in its URL, and then cannot upload it. A page of distance
     * fields has no GPU texture.
     */
    private static String basisImage(PageView page) {
        String texture = page.textures().get(BASIS);
        return texture == null ? page.file() : PixiUrls.withoutResolution(texture);
    }

    private static String sheet(
            AtlasView atlas, PageView page, List<AnimationView> onPage, String image, String ending) {
        BigDecimal resolution = resolution(atlas);
        JsonObject frames = new JsonObject();
        page.sprites().forEach(sprite -> frames.add(sprite.name(), frame(sprite, resolution)));
        JsonObject animations = new JsonObject();
        JsonObject durations = new JsonObject();
        for (AnimationView animation : onPage) {
            JsonArray names = new JsonArray();
            JsonArray millis = new JsonArray();
            for (FrameView frame : animation.period()) {
                names.add(frame.sprite().name());
                millis.add(frame.millis());
            }
            animations.add(animation.name(), names);
            durations.add(animation.name(), millis);
        }
        JsonObject meta = JsonFrames.page(page, resolution);
        meta.addProperty("image", image);
        // Only the first sheet links to the others, since mutual links can hang the loader.
        if (page.index() == 0 && atlas.pages().size() > 1) {
            JsonArray others = new JsonArray();
            atlas.pages().stream().skip(1).forEach(other -> others.add(other.stem() + ending));
            meta.add("related_multi_packs", others);
        }
        meta.add("durations", durations);
        JsonObject sheet = new JsonObject();
        sheet.add("frames", frames);
        sheet.add("animations", animations);
        sheet.add("meta", meta);
        return JsonFrames.text(sheet);
    }

    /** The sheet's scale overrides the one that PixiJS would read from a name like {@code ui@2x}, so it repeats that. */
    private static BigDecimal resolution(AtlasView atlas) {
        Matcher inName = Pattern.compile("@([0-9.]+)x").matcher(atlas.baseName());
        return atlas.scales().equals(List.of(BigDecimal.ONE)) && inName.find()
                ? Scale.parse(inName.group(1)).orElse(Scale.ONE).toDecimal()
                : atlas.scale();
    }

    private static JsonObject frame(SpriteView sprite, BigDecimal resolution) {
        JsonObject frame = JsonFrames.frame(sprite);
        JsonFrames.centre(sprite).ifPresent(centre -> {
            Borders widths = Borders.around(centre, sprite.fullWidth(), sprite.fullHeight());
            // PixiJS divides a frame's other lengths by the resolution, but not its borders.
            JsonObject borders = new JsonObject();
            borders.addProperty("left", Decimals.logical(widths.left(), resolution));
            borders.addProperty("top", Decimals.logical(widths.top(), resolution));
            borders.addProperty("right", Decimals.logical(widths.right(), resolution));
            borders.addProperty("bottom", Decimals.logical(widths.bottom(), resolution));
            frame.add("borders", borders);
        });
        return frame;
    }

    @Override
    public Optional<String> refuseName(String name) {
        return JsonFrames.refuseReserved(name, Set.of("__proto__"), id());
    }
}
