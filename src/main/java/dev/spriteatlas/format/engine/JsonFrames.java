package dev.spriteatlas.format.engine;

import com.google.gson.GsonBuilder;
import com.google.gson.JsonObject;
import dev.spriteatlas.api.PageView;
import dev.spriteatlas.api.SpriteView;
import dev.spriteatlas.api.Turn;
import dev.spriteatlas.graphics.geometry.Box;
import java.math.BigDecimal;
import java.util.Optional;
import java.util.Set;

/** The parts of TexturePacker's JSON that PixiJS and Phaser share. */
final class JsonFrames {
    private JsonFrames() {}

    static JsonObject frame(SpriteView sprite) {
        JsonObject frame = new JsonObject();
        frame.add("frame", box(new Box(sprite.x(), sprite.y(), sprite.width(), sprite.height())));
        frame.addProperty("rotated", sprite.turn() != Turn.NONE);
        frame.addProperty("trimmed", sprite.isTrimmed());
        frame.add(
                "spriteSourceSize",
                box(new Box(sprite.trim().left(), sprite.trim().top(), sprite.width(), sprite.height())));
        frame.add("sourceSize", size(sprite.fullWidth(), sprite.fullHeight()));
        sprite.pivot().ifPresent(pivot -> {
            JsonObject anchor = new JsonObject();
            anchor.addProperty("x", Decimals.quotient(pivot.x(), BigDecimal.valueOf(sprite.fullWidth())));
            anchor.addProperty("y", Decimals.quotient(pivot.y(), BigDecimal.valueOf(sprite.fullHeight())));
            frame.add("anchor", anchor);
        });
        return frame;
    }

    /** The stretched part of a nine-slice. An axis that has no marks stretches as a whole. */
    static Optional<Box> centre(SpriteView sprite) {
        return sprite.split().map(split -> {
            int width = sprite.fullWidth() - split.left() - split.right();
            int height = sprite.fullHeight() - split.top() - split.bottom();
            return new Box(
                    split.left(),
                    split.top(),
                    width == 0 ? sprite.fullWidth() : width,
                    height == 0 ? sprite.fullHeight() : height);
        });
    }

    static JsonObject box(Box box) {
        JsonObject json = new JsonObject();
        json.addProperty("x", box.x());
        json.addProperty("y", box.y());
        json.addProperty("w", box.width());
        json.addProperty("h", box.height());
        return json;
    }

    private static JsonObject size(int width, int height) {
        JsonObject json = new JsonObject();
        json.addProperty("w", width);
        json.addProperty("h", height);
        return json;
    }

    /** A page's fields, which PixiJS wants under {@code meta} and Phaser beside the frames. */
    static JsonObject page(PageView page, BigDecimal scale) {
        JsonObject json = new JsonObject();
        json.addProperty("image", page.file());
        json.addProperty("format", "RGBA8888");
        json.add("size", size(page.width(), page.height()));
        json.addProperty("scale", scale);
        return json;
    }

    static String text(JsonObject root) {
        return new GsonBuilder().disableHtmlEscaping().create().toJson(root) + "\n";
    }

    static Optional<String> refuseReserved(String name, Set<String> reserved, String format) {
        return reserved.contains(name) ? Optional.of("is reserved in the " + format + " format") : Optional.empty();
    }
}
