package dev.spriteatlas.graphics.atlas;

import dev.spriteatlas.graphics.geometry.Scale;
import java.util.List;

/**
 * Everything that the manifest and the exports say. Sprites and animations are sorted by name.
 *
 * @param baseName what all its variants share of their file names, without folders
 * @param variants the scales of them all, with this one's
 */
public record Atlas(
        String baseName,
        Scale scale,
        List<Scale> variants,
        boolean premultiplied,
        Filter filter,
        List<Page> pages,
        List<NormalMap> normalMaps,
        List<Texture> textures,
        List<Sprite> sprites,
        List<Animation> animations) {

    /** The file name of its manifest, without the extension. */
    public String name() {
        return baseName + scale.suffix();
    }
}
