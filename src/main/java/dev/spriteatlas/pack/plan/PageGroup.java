package dev.spriteatlas.pack.plan;

import static dev.spriteatlas.options.PackOptions.EDGE_PADDING;
import static dev.spriteatlas.options.PackOptions.PADDING;

import dev.spriteatlas.graphics.layout.PageRules;
import dev.spriteatlas.options.Options;
import dev.spriteatlas.options.PackOptions;
import dev.spriteatlas.options.PageSizes;
import dev.spriteatlas.pack.name.NamedSprite;
import dev.spriteatlas.pack.source.Piece;
import java.util.HashMap;
import java.util.List;
import java.util.Map;

/**
 * What the pages of one page group have in common.
 *
 * @param options those of the job or of any of the group's sprites, which agree in all that holds for a page
 */
record PageGroup(Options options, PageRules rules) {
    /** By {@link #nameOf}. The sprites of no group have the name "", which is always there. */
    static Map<String, PageGroup> allOf(List<NamedSprite> sprites, Options ofJob) {
        Map<String, PageGroup> groups = new HashMap<>(Map.of("", of(ofJob)));
        for (NamedSprite sprite : sprites) {
            groups.computeIfAbsent(nameOf(sprite), unused -> of(sprite.source().options()));
        }
        return groups;
    }

    private static PageGroup of(Options options) {
        return new PageGroup(options, PageSizes.rules(options));
    }

    static String nameOf(NamedSprite sprite) {
        String group = sprite.source().options().get(PackOptions.PAGE_GROUP).orElse("");
        // Their pages are filtered, and never premultiplied or lossy.
        return sprite.piece().use() == Piece.Use.EXACT ? group + " (distance fields)" : group;
    }

    int padding() {
        return options.get(PADDING);
    }

    /** How far a sprite lies from the corner at which its slot was placed. */
    int inset() {
        return options.get(EDGE_PADDING) ? padding() : 0;
    }

    /** Where slots may overhang a page, only their padding may, so it is rounded to blocks apart from the sprite. */
    int room(int length) {
        int overhang = rules.extras().overhang();
        return overhang == 0 ? length + 2 * padding() : rules.aligned(length) + overhang;
    }
}
