package dev.spriteatlas.format.source.sheet;

import dev.spriteatlas.format.source.artwork.Clip;
import dev.spriteatlas.format.source.artwork.SheetRegion;
import dev.spriteatlas.graphics.geometry.Size;
import java.util.List;

/** What a sheet's description says. */
public record Description(List<Description.Page> pages, List<Clip> clips, List<String> warnings) {
    /**
     * The regions on one image.
     *
     * @param image as it is written there; empty if it is not
     * @param size of the image when it was described; 0x0 if that is not written
     */
    public record Page(String image, int line, Size size, boolean premultiplied, List<SheetRegion> regions) {}
}
