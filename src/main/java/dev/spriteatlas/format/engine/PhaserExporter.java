package dev.spriteatlas.format.engine;

import com.google.gson.JsonArray;
import com.google.gson.JsonObject;
import dev.spriteatlas.api.AnimationView;
import dev.spriteatlas.api.AtlasView;
import dev.spriteatlas.api.ExportFiles;
import dev.spriteatlas.api.Exporter;
import dev.spriteatlas.api.FontView;
import dev.spriteatlas.api.FrameView;
import dev.spriteatlas.api.PageView;
import dev.spriteatlas.api.SpriteView;
import dev.spriteatlas.graphics.geometry.Box;
import dev.spriteatlas.support.diagnostics.Words;
import java.util.List;
import java.util.Optional;
import java.util.Set;

/** Writes a Phaser multiatlas, and its animations for a texture whose key is the atlas's name, in every variant. */
final class PhaserExporter implements Exporter {
    /** More passes than this are not spelt out, but played as whole periods. */
    private static final int SPELT_OUT_PASSES = 64;

    @Override
    public String id() {
        return "phaser";
    }

    @Override
    public void export(AtlasView atlas, ExportFiles files) throws ExportRefusal {
        refuseFields(atlas);
        JsonArray textures = new JsonArray();
        for (PageView page : atlas.pages()) {
            JsonArray frames = new JsonArray();
            page.sprites().forEach(sprite -> frames.add(frame(sprite)));
            JsonObject texture = JsonFrames.page(page, atlas.scale());
            page.normalMap().ifPresent(file -> texture.addProperty("normalMap", file));
            texture.add("frames", frames);
            textures.add(texture);
        }
        files.write(atlas.name() + ".phaser.json", document("textures", textures));
        BmFontFiles.writeForOneSprite(atlas, files, id());
        if (!atlas.animations().isEmpty()) {
            JsonArray animations = new JsonArray();
            atlas.animations().forEach(animation -> animations.add(animation(atlas.baseName(), animation)));
            files.write(atlas.name() + ".phaser-anims.json", document("anims", animations));
        }
    }

    private static void refuseFields(AtlasView atlas) throws ExportRefusal {
        List<String> fields = atlas.fonts().stream()
                .filter(font -> !font.field().isEmpty())
                .map(FontView::name)
                .toList();
        if (!fields.isEmpty()) {
            throw new ExportRefusal(
                    "cannot draw a distance field, and would show grey text with a halo: " + Words.some(fields)
                            + ". Use fontStyle=smooth at the size that the game shows, export a BMFont without a field, or pack the font into an atlas that is not for Phaser");
        }
    }

    private static String document(String key, JsonArray value) {
        JsonObject root = new JsonObject();
        root.add(key, value);
        return JsonFrames.text(root);
    }

    private static JsonObject frame(SpriteView sprite) {
        JsonObject frame = JsonFrames.frame(sprite);
        frame.addProperty("filename", sprite.name());
        JsonFrames.centre(sprite)
                .ifPresent(centre -> frame.add("scale9Borders", JsonFrames.box(stretchingDown(centre, sprite))));
        return frame;
    }

    /** Phaser takes a centre of the full height for a three-slice, and fixes its height. A last row as a border undoes that. */
    private static Box stretchingDown(Box centre, SpriteView sprite) {
        boolean threeSlice = centre.y() == 0 && centre.height() == sprite.fullHeight() && centre.height() > 1;
        return threeSlice ? new Box(centre.x(), 0, centre.width(), centre.height() - 1) : centre;
    }

    /** Phaser's own yoyo cannot stop after an odd number of passes, so a bounce is written frame by frame. */
    private static JsonObject animation(String textureKey, AnimationView animation) {
        List<FrameView> period = animation.period();
        int length = period.size();
        int plays = animation.repeat();
        if (animation.direction().startsWith("pingpong") && plays > 0) {
            boolean speltOut = plays <= SPELT_OUT_PASSES;
            length = speltOut ? 1 + plays * (animation.frames().size() - 1) : length;
            plays = speltOut ? 1 : (plays + 1) / 2;
        }
        JsonArray frames = new JsonArray();
        long millis = 0;
        for (int i = 0; i < length; i++) {
            FrameView played = period.get(i % period.size());
            millis += played.millis();
            JsonObject frame = new JsonObject();
            frame.addProperty("key", textureKey);
            frame.addProperty("frame", played.sprite().name());
            frame.addProperty("duration", played.millis());
            frames.add(frame);
        }
        JsonObject json = new JsonObject();
        json.addProperty("key", animation.name());
        json.addProperty("type", "frame");
        json.addProperty("repeat", plays - 1);
        json.addProperty("duration", millis);
        json.add("frames", frames);
        return json;
    }

    @Override
    public Optional<String> refuseName(String name) {
        return JsonFrames.refuseReserved(name, Set.of("__BASE", "__proto__", "hasOwnProperty"), id());
    }
}
