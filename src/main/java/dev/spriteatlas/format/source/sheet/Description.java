package dev.spriteatlas.format.source.sheet;

import dev.spriteatlas.format.source.artwork.Clip;
import dev.spriteatlas.format.source.artwork.SheetRegion;
import dev.spriteatlas.graphics.geometry.Scale;
import dev.spriteatlas.graphics.geometry.Size;
import java.util.List;

/**
 * What a sheet's description says.
 *
 * @param related the file names of other descriptions that hold more pages of the same sheet
 */
public record Description(List<Description.Page> pages, List<Clip> clips, List<String> warnings, List<String> related) {
    public Description(List<Page> pages, List<Clip> clips, List<String> warnings) {
        this(pages, clips, warnings, List.of());
    }

    /** The regions on one image. */
    public record Page(Header header, List<SheetRegion> regions) {}

    /**
     * What is said of an image as a whole.
     *
     * @param image as it is written there; empty if it is not
     * @param size of the image when it was described; 0x0 if that is not written
     * @param scale of the art on the image; 1 if that is not written
     * @param normalMap the file name of an image with the same regions; empty if there is none
     */
    public record Header(String image, int line, Size size, boolean premultiplied, Scale scale, String normalMap) {}
}
