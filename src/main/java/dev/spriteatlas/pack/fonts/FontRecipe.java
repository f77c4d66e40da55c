package dev.spriteatlas.pack.fonts;

import dev.spriteatlas.graphics.geometry.Scale;
import dev.spriteatlas.graphics.geometry.Size;
import dev.spriteatlas.options.EditStep;
import dev.spriteatlas.support.hash.Digest;
import java.util.List;

/**
 * Everything besides the bytes of its files that decides one font in one variant. Its text is a cache key.
 *
 * @param options the key of those that fonts read
 * @param pictures the keys of the recipes by which its pictures are read
 * @param size in pixels to the em at scale 1; 0 for a bitmap font
 * @param characters those to render, if the font has them
 * @param required the characters that the user has asked for
 * @param largest the sprite that fills a page, beside its {@code margin}
 */
record FontRecipe(
        Digest options,
        List<Digest> pictures,
        List<EditStep> steps,
        int size,
        List<Integer> characters,
        List<Integer> required,
        Scale from,
        Scale to,
        Size largest,
        int margin) {
    /** In the variant's pixels. */
    int scaledSize() {
        return (int) Math.max(1, to.convert(size, Scale.ONE));
    }
}
