package dev.spriteatlas.assets.tiled;

import dev.spriteatlas.assets.work.ImageUse;
import dev.spriteatlas.format.tiled.Element;
import dev.spriteatlas.graphics.geometry.Box;
import dev.spriteatlas.graphics.geometry.Size;
import dev.spriteatlas.support.diagnostics.FormatException;
import dev.spriteatlas.support.diagnostics.Limits;
import java.util.ArrayList;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.stream.Stream;

/** Reads how the elements of a Tiled file use their images. */
final class ImageUses {
    private ImageUses() {}

    /** Those of a whole file, but for the tilesets and layers that are flawed. */
    static List<ImageUse> in(Element root) {
        List<ImageUse> uses = new ArrayList<>();
        for (Element holder : Stream.concat(root.all("tileset").stream(), root.all("imagelayer").stream())
                .toList()) {
            try {
                Optional<Element> image = Tileset.imageOf(holder);
                if (image.isPresent()) {
                    uses.add(holder.name().equals("tileset") ? cut(image.get(), holder) : whole(image.get()));
                }
                uses.addAll(ofTiles(holder).values());
            } catch (FormatException reportedWhenBaked) {
                // The others still need their images.
            }
        }
        return uses;
    }

    static ImageUse whole(Element image) throws FormatException {
        return ImageUse.whole(image.text("source"), transparent(image));
    }

    private static int transparent(Element image) throws FormatException {
        return image.has("trans") ? image.colour("trans", 0) & 0xFFFFFF : ImageUse.NO_COLOUR;
    }

    /** The saved columns and the saved width both tell how the ids count. If an edit by hand has set them at odds, the image decides. */
    static ImageUse cut(Element image, Element tileset) throws FormatException {
        Size tile = new Size(
                tileset.whole("tilewidth", -1, 1, Limits.SIDE), tileset.whole("tileheight", -1, 1, Limits.SIDE));
        int margin = tileset.whole("margin", 0, 0, Limits.SIDE);
        int spacing = tileset.whole("spacing", 0, 0, Limits.SIDE);
        int byWidth = Math.max(0, savedSize(image).width() - margin + spacing) / (tile.width() + spacing);
        int named = tileset.whole("columns", 0, 0, Integer.MAX_VALUE);
        int columns = named == 0 || byWidth == 0 || named == byWidth ? Math.max(named, byWidth) : 0;
        return new ImageUse(image.text("source"), tile, margin, spacing, columns, List.of(), transparent(image));
    }

    /** As it was when the file was saved; 0 for a side that the file does not give. */
    static Size savedSize(Element image) throws FormatException {
        return new Size(
                Math.max(0, image.whole("width", 0, -1, 1 << 30)), Math.max(0, image.whole("height", 0, -1, 1 << 30)));
    }

    /** By the image as it is used whole, how the tiles of a collection use it. Tiles with rectangles share one use. */
    static Map<ImageUse, ImageUse> ofTiles(Element tileset) throws FormatException {
        Map<ImageUse, List<Box>> parts = new LinkedHashMap<>();
        for (Element tile : tileset.children("tile")) {
            Optional<Element> image = Tileset.imageOf(tile);
            if (image.isPresent()) {
                parts.computeIfAbsent(whole(image.get()), unused -> new ArrayList<>())
                        .add(rectangle(tile));
            }
        }
        Map<ImageUse, ImageUse> uses = new LinkedHashMap<>();
        parts.forEach((whole, own) -> uses.put(whole, ImageUse.byParts(whole.image(), own, whole.transparent())));
        return uses;
    }

    /** The part of its image that a tile shows. It may reach past the image, as it does if the tile gives no size. */
    static Box rectangle(Element tile) throws FormatException {
        int width = tile.whole("width", 0, 0, Limits.SIDE);
        int height = tile.whole("height", 0, 0, Limits.SIDE);
        return new Box(
                tile.whole("x", 0, 0, Limits.SIDE),
                tile.whole("y", 0, 0, Limits.SIDE),
                width == 0 ? Limits.SIDE : width,
                height == 0 ? Limits.SIDE : height);
    }
}
