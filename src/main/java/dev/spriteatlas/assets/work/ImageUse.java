package dev.spriteatlas.assets.work;

import dev.spriteatlas.graphics.geometry.Box;
import dev.spriteatlas.graphics.geometry.Size;
import dev.spriteatlas.support.hash.Digest;
import java.util.Collections;
import java.util.Comparator;
import java.util.List;

/**
 * One way in which a map or tileset uses an image: whole, cut into a grid of tiles, or by parts.
 *
 * @param tile the size by which the image is cut; 0x0 if it has no grid
 * @param columns those by which the ids of the tiles count; 0 for as many as the image has
 * @param parts the rectangles that the tiles of a collection show
 * @param transparent a colour as 0xRRGGBB that stands for transparency, or {@link #NO_COLOUR}
 */
public record ImageUse(
        String image, Size tile, int margin, int spacing, int columns, List<Box> parts, int transparent) {
    public static final int NO_COLOUR = -1;

    private static final Comparator<Box> TALLEST_FIRST = Comparator.comparingInt((Box part) -> -part.height())
            .thenComparingInt(Box::y)
            .thenComparingInt(Box::x)
            .thenComparingInt(Box::width);

    public static ImageUse whole(String image, int transparent) {
        return byParts(image, List.of(), transparent);
    }

    public static ImageUse byParts(String image, List<Box> parts, int transparent) {
        return new ImageUse(image, new Size(0, 0), 0, 0, 0, parts, transparent);
    }

    public ImageUse of(String otherPath) {
        return new ImageUse(otherPath, tile, margin, spacing, columns, parts, transparent);
    }

    /** In a form that is equal for all uses that get the same pixels from an image of this size. */
    public ImageUse on(Size picture) {
        List<Box> shown = parts.stream()
                .map(part -> clipped(part, picture))
                .filter(part -> !part.isEmpty())
                .distinct()
                .sorted(TALLEST_FIRST)
                .toList();
        boolean showsAll = shown.size() == 1 && shown.get(0).isWhole(picture.width(), picture.height());
        boolean countsAsTheImage = isCut() && columns == grid(picture).width();
        return new ImageUse(
                image,
                tile,
                margin,
                spacing,
                countsAsTheImage ? 0 : columns,
                showsAll ? List.of() : shown,
                transparent);
    }

    /** Tiled keeps the old size of an image that has since been made smaller. */
    public static Box clipped(Box part, Size picture) {
        return new Box(
                part.x(),
                part.y(),
                Math.min(part.width(), picture.width() - part.x()),
                Math.min(part.height(), picture.height() - part.y()));
    }

    /** Among the parts as {@link #on} gives them. */
    public int indexOf(Box clipped) {
        return Collections.binarySearch(parts, clipped, TALLEST_FIRST);
    }

    public boolean isCut() {
        return tile.width() > 0;
    }

    public boolean isWhole() {
        return !isCut() && parts.isEmpty();
    }

    /** The columns and rows of tiles that an image has. As in Tiled, a tile counts if it ends within the image. */
    public Size grid(Size picture) {
        return new Size(
                Math.max(0, picture.width() - margin + spacing) / (tile.width() + spacing),
                Math.max(0, picture.height() - margin + spacing) / (tile.height() + spacing));
    }

    /** Tells it from the other uses of its image, in a file's name. */
    String label() {
        String ofParts = "parts-" + Digest.of(parts.toString()).toString().substring(0, 8);
        return (isCut() ? tile.toString() : parts.isEmpty() ? "whole" : ofParts)
                + (margin + spacing > 0 ? "-" + margin + "-" + spacing : "")
                + (columns > 0 ? "-" + columns + "columns" : "")
                + (transparent == NO_COLOUR ? "" : String.format("-%06x", transparent));
    }
}
