package dev.spriteatlas.cli.plugin.web;

import dev.spriteatlas.format.manifest.AtlasOutline;
import java.util.List;

/**
 * A baked atlas.
 *
 * @param key its name without folders
 * @param folder the way from the top of the site to its files: empty, or with a slash at the end
 * @param variants scale 1 first, if there is such a one
 */
record WebAtlas(String key, String folder, List<AtlasOutline> variants) {
    boolean isFor(String format) {
        return variants.get(0).exports().containsValue(format);
    }
}
