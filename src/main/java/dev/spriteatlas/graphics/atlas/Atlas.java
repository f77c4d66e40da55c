package dev.spriteatlas.graphics.atlas;

import dev.spriteatlas.graphics.geometry.Scale;
import dev.spriteatlas.support.names.Names;
import java.util.List;
import java.util.Map;
import java.util.TreeMap;

/**
 * Everything that the manifest and the exports say. Sprites and animations are sorted by name.
 *
 * @param baseName what all its variants share of their file names, without folders
 * @param variants the scales of them all, with this one's
 * @param filter that of the sprites in no page group
 * @param groupFilters that of each page's page group
 */
public record Atlas(
        String baseName,
        Scale scale,
        List<Scale> variants,
        boolean premultiplied,
        Filter filter,
        List<Filter> groupFilters,
        List<Page> pages,
        List<NormalMap> normalMaps,
        List<Texture> textures,
        List<Sprite> sprites,
        List<Animation> animations,
        List<SourceData.Named> data) {

    /** The file name of its manifest, without the extension. */
    public String name() {
        return baseName + scale.suffix();
    }

    /** The filter to draw a page with. */
    public Filter filterOf(int page) {
        return pages.get(page).holdsFields() ? Filter.LINEAR : groupFilters.get(page);
    }

    /** The data of one kind, by the name of the source that gave it. */
    public <T extends SourceData> Map<String, T> dataOf(Class<T> kind) {
        Map<String, T> found = new TreeMap<>(Names.ORDER);
        for (SourceData.Named named : data) {
            if (kind.isInstance(named.data())) {
                found.put(named.name(), kind.cast(named.data()));
            }
        }
        return found;
    }
}
