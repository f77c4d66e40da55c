package dev.spriteatlas.assets.tiled;

import dev.spriteatlas.assets.work.AssetWork;
import dev.spriteatlas.assets.work.ImageUse;
import dev.spriteatlas.format.tiled.Element;
import dev.spriteatlas.graphics.geometry.Box;
import dev.spriteatlas.store.input.InputFile;
import dev.spriteatlas.support.diagnostics.FormatException;
import java.io.IOException;
import java.util.HashMap;
import java.util.Map;
import java.util.Optional;

/** The images of the tiles of one collection. */
final class TilePictures {
    private final AssetWork work;
    private final InputFile file;

    /** Both are by the image as it is used whole, so that an image is laid out once for all its tiles. */
    private final Map<ImageUse, ImageUse> uses;

    private final Map<ImageUse, Picture> found = new HashMap<>();

    TilePictures(AssetWork work, InputFile file, Element tileset) throws FormatException {
        this.work = work;
        this.file = file;
        this.uses = ImageUses.ofTiles(tileset);
    }

    /** Makes the tile refer to its place in the baked image. Empty after a problem. */
    Optional<Picture> find(Element tile, Element image) throws IOException, FormatException {
        ImageUse whole = ImageUses.whole(image);
        if (!found.containsKey(whole)) {
            Picture.find(work, file, image, uses.getOrDefault(whole, whole)).ifPresent(own -> found.put(whole, own));
        }
        Picture picture = found.get(whole);
        if (picture == null) {
            return Optional.empty();
        }
        Box part = ImageUse.clipped(ImageUses.rectangle(tile), picture.source());
        if (part.isEmpty()) {
            throw FormatException.atLine(
                    tile.line(),
                    "a tile starts at " + part.x() + "," + part.y() + ", outside its image of " + picture.source());
        }
        if (!picture.use().isWhole()) {
            Box moved =
                    picture.layout().moves().apply(picture.use().indexOf(part)).to();
            tile.set("x", moved.x())
                    .set("y", moved.y())
                    .set("width", moved.width())
                    .set("height", moved.height());
        }
        picture.replace(image);
        return Optional.of(picture);
    }
}
