package dev.spriteatlas.graphics.atlas;

import dev.spriteatlas.support.hash.Digest;

/**
 * One image of an atlas. Its file name is relative to the manifest.
 *
 * @param holdsFields whether it holds the distance fields of fonts, and so is filtered and not premultiplied
 */
public record Page(String file, int width, int height, Digest sha256, boolean holdsFields) implements PageFile {

    /** The name without extension of a page, which its textures and exports share: {@code ui}, {@code ui-2}, and so on. */
    public static String stem(String atlasName, int index) {
        return index == 0 ? atlasName : atlasName + "-" + (index + 1);
    }
}
