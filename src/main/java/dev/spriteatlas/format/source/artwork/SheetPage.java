package dev.spriteatlas.format.source.artwork;

import dev.spriteatlas.graphics.geometry.Size;
import java.util.List;
import java.util.Set;
import java.util.stream.Collectors;

/**
 * What a description says of one of its images.
 *
 * @param description its file, as messages name it
 * @param size of the image when it was described; 0x0 if that is not written
 * @param clips the animations of the whole sheet on its first page, and none on the others
 */
public record SheetPage(
        String description, Size size, boolean premultiplied, List<SheetRegion> regions, List<Clip> clips) {
    public Set<String> regionNames() {
        return regions.stream().map(SheetRegion::name).collect(Collectors.toSet());
    }
}
