package dev.spriteatlas.assets.work;

import dev.spriteatlas.graphics.geometry.Size;

/**
 * One way in which a map or tileset uses an image.
 *
 * @param tile the size by which the image is cut; 0x0 if it is used whole
 * @param transparent a colour as 0xRRGGBB that stands for transparency, or {@link #NO_COLOUR}
 */
public record ImageUse(String image, Size tile, int margin, int spacing, int transparent) {
    public static final int NO_COLOUR = -1;

    public static ImageUse whole(String image, int transparent) {
        return new ImageUse(image, new Size(0, 0), 0, 0, transparent);
    }

    public ImageUse of(String otherPath) {
        return new ImageUse(otherPath, tile, margin, spacing, transparent);
    }

    public boolean isCut() {
        return tile.width() > 0;
    }

    /** The columns and rows of tiles. As in Tiled, a tile counts if it ends within the image. */
    public Size grid(Size picture) {
        return new Size(
                Math.max(0, picture.width() - margin + spacing) / (tile.width() + spacing),
                Math.max(0, picture.height() - margin + spacing) / (tile.height() + spacing));
    }

    /** The size of the image once each tile is extruded. */
    public Size baked(Size picture, int extrude) {
        return isCut()
                ? new Size(
                        grid(picture).width() * (tile.width() + 2 * extrude),
                        grid(picture).height() * (tile.height() + 2 * extrude))
                : picture;
    }

    /** Tells it from the other uses of its image, in a file's name. */
    String label() {
        return (isCut() ? tile.toString() : "whole")
                + (margin + spacing > 0 ? "-" + margin + "-" + spacing : "")
                + (transparent == NO_COLOUR ? "" : String.format("-%06x", transparent));
    }
}
