package dev.spriteatlas.format.engine.template;

import com.samskivert.mustache.Mustache;
import dev.spriteatlas.api.AnimationView;
import dev.spriteatlas.api.AtlasView;
import dev.spriteatlas.api.FontView;
import dev.spriteatlas.api.FrameView;
import dev.spriteatlas.api.Insets;
import dev.spriteatlas.api.PageView;
import dev.spriteatlas.api.Point;
import dev.spriteatlas.api.SliceView;
import dev.spriteatlas.api.SpriteView;
import dev.spriteatlas.api.Turn;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.function.Function;
import org.jspecify.annotations.Nullable;

/** What a template sees of an atlas. Each thing has its name, and the manifest's fields under the manifest's keys. */
final class Fields implements Mustache.CustomContext {
    /** An optional field that is absent prints as nothing, and skips a section. */
    private static final String ABSENT = "";

    private static final Fields ABSENT_POINT = absent("x", "y");
    private static final Fields ABSENT_BORDERS = absent("left", "right", "top", "bottom");

    private final String text;
    private final Function<String, @Nullable Object> byKey;

    private Fields(String text, Function<String, @Nullable Object> byKey) {
        this.text = text;
        this.byKey = byKey;
    }

    @Override
    public @Nullable Object get(String key) {
        return byKey.apply(key);
    }

    /** As the manifest has it. */
    @Override
    public String toString() {
        return text;
    }

    private static Fields absent(String... keys) {
        return new Fields(ABSENT, key -> List.of(keys).contains(key) ? ABSENT : null);
    }

    static Fields of(AtlasView atlas) {
        return new Fields(ABSENT, key -> switch (key) {
            case "name" -> atlas.name();
            case "scale" -> atlas.scale();
            case "pma" -> atlas.premultiplied();
            case "filter" -> atlas.filter();
            case "pages" -> each(atlas.pages(), Fields::page);
            case "sprites" -> each(atlas.sprites(), Fields::sprite);
            case "animations" -> each(atlas.animations(), Fields::animation);
            case "fonts" -> each(atlas.fonts(), Fields::font);
            default -> null;
        });
    }

    private static Fields page(PageView page) {
        return new Fields(ABSENT, key -> switch (key) {
            case "name" -> page.file();
            case "page" -> page.index();
            case "w" -> page.width();
            case "h" -> page.height();
            case "sha256" -> page.sha256();
            case "filter" -> page.filter();
            case "normal" -> page.normalMap().orElse(ABSENT);
            case "sprites" -> each(page.sprites(), Fields::sprite);
            default -> null;
        });
    }

    private static Fields sprite(SpriteView sprite) {
        return new Fields(ABSENT, key -> switch (key) {
            case "name" -> sprite.name();
            case "page" -> sprite.page();
            case "x" -> sprite.x();
            case "y" -> sprite.y();
            case "w" -> sprite.width();
            case "h" -> sprite.height();
            case "left" -> sprite.trim().left();
            case "top" -> sprite.trim().top();
            case "fullW" -> sprite.fullWidth();
            case "fullH" -> sprite.fullHeight();
            case "rotate" -> rotate(sprite.turn());
            case "pivot" -> point(sprite.pivot());
            case "split" -> borders(sprite.split());
            case "pad" -> borders(sprite.pad());
            case "slices" -> each(sprite.slices(), Fields::slice);
            case "data" -> String.join("\n", sprite.data());
            default -> null;
        });
    }

    private static Fields slice(SliceView slice) {
        return new Fields(ABSENT, key -> switch (key) {
            case "name" -> slice.name();
            case "x" -> slice.x();
            case "y" -> slice.y();
            case "w" -> slice.width();
            case "h" -> slice.height();
            case "pivot" -> point(slice.pivot());
            case "split" -> borders(slice.split());
            case "data" -> slice.data();
            default -> null;
        });
    }

    private static Fields animation(AnimationView animation) {
        return new Fields(ABSENT, key -> switch (key) {
            case "name" -> animation.name();
            case "direction" -> animation.direction();
            case "repeat" -> animation.repeat();
            case "data" -> animation.data();
            case "frames" -> each(animation.frames(), Fields::frame);
            case "period" -> each(animation.period(), Fields::frame);
            default -> null;
        });
    }

    private static Fields frame(FrameView frame) {
        Fields sprite = sprite(frame.sprite());
        return new Fields(ABSENT, key -> key.equals("ms") ? Integer.valueOf(frame.millis()) : sprite.get(key));
    }

    private static Fields font(FontView font) {
        return new Fields(ABSENT, key -> switch (key) {
            case "name" -> font.name();
            case "size" -> font.size();
            case "lineHeight" -> font.lineHeight();
            case "base" -> font.base();
            case "field" -> font.field();
            case "spread" -> font.spread();
            case "glyphs" ->
                each(font.glyphs(), glyph -> glyph(glyph, font.sprites().get(glyph.sprite())));
            case "kernings" ->
                each(
                        font.kernings(),
                        pair -> new Fields(
                                ABSENT, Map.of("first", pair.first(), "next", pair.next(), "by", pair.by())::get));
            default -> null;
        });
    }

    private static Fields glyph(FontView.Glyph glyph, SpriteView sprite) {
        return new Fields(ABSENT, key -> switch (key) {
            case "codePoint" -> glyph.codePoint();
            case "sprite" -> sprite.name();
            case "x" -> glyph.x();
            case "y" -> glyph.y();
            case "w" -> glyph.width();
            case "h" -> glyph.height();
            case "left" -> glyph.left();
            case "top" -> glyph.top();
            case "advance" -> glyph.advance();
            case "page" -> sprite.page();
            case "pageX" -> sprite.x() + glyph.x();
            case "pageY" -> sprite.y() + glyph.y();
            default -> null;
        });
    }

    private static String rotate(Turn turn) {
        return switch (turn) {
            case NONE -> ABSENT;
            case CLOCKWISE -> "cw";
            case COUNTER_CLOCKWISE -> "ccw";
        };
    }

    private static Fields point(Optional<Point> point) {
        return point.map(at -> new Fields(
                        at.x().toPlainString() + "," + at.y().toPlainString(), Map.of("x", at.x(), "y", at.y())::get))
                .orElse(ABSENT_POINT);
    }

    private static Fields borders(Optional<Insets> borders) {
        return borders.map(of -> new Fields(
                        of.left() + "," + of.right() + "," + of.top() + "," + of.bottom(),
                        Map.of("left", of.left(), "right", of.right(), "top", of.top(), "bottom", of.bottom())::get))
                .orElse(ABSENT_BORDERS);
    }

    private static <T> List<Fields> each(List<T> items, Function<T, Fields> fields) {
        return items.stream().map(fields).toList();
    }
}
