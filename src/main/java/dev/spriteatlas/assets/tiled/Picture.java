package dev.spriteatlas.assets.tiled;

import dev.spriteatlas.assets.work.AssetWork;
import dev.spriteatlas.assets.work.BakedImages;
import dev.spriteatlas.assets.work.ImageUse;
import dev.spriteatlas.format.source.SourceTypes;
import dev.spriteatlas.format.tiled.Element;
import dev.spriteatlas.graphics.geometry.Size;
import dev.spriteatlas.options.AssetOptions;
import dev.spriteatlas.store.input.InputFile;
import dev.spriteatlas.support.diagnostics.FormatException;
import dev.spriteatlas.support.diagnostics.Limits;
import java.io.IOException;
import java.util.Optional;
import org.jspecify.annotations.Nullable;

/**
 * An image as a baked map or tileset has it.
 *
 * @param name of the baked file
 * @param grid the columns and rows of tiles; 0x0 for an image that is used whole
 */
record Picture(String name, Size size, Size grid) {
    /** Takes the tileset that cuts the image, or null. */
    static ImageUse use(Element image, @Nullable Element tileset) throws FormatException {
        int transparent = image.has("trans") ? image.colour("trans", 0) & 0xFFFFFF : ImageUse.NO_COLOUR;
        return tileset == null
                ? ImageUse.whole(image.text("source"), transparent)
                : new ImageUse(
                        image.text("source"),
                        new Size(
                                tileset.whole("tilewidth", -1, 1, Limits.SIDE),
                                tileset.whole("tileheight", -1, 1, Limits.SIDE)),
                        tileset.whole("margin", 0, 0, Limits.SIDE),
                        tileset.whole("spacing", 0, 0, Limits.SIDE),
                        transparent);
    }

    /** Empty after a problem, here or in the baking of the image. Makes the {@code image} element refer to the baked file. */
    static Optional<Picture> find(AssetWork work, InputFile from, Element image, @Nullable Element tileset)
            throws IOException, FormatException {
        if (!image.has("source")) {
            throw FormatException.atLine(
                    image.line(), "an image is embedded in it; save that image as a file, and refer to the file");
        }
        Optional<InputFile> file = work.require(from, image.line(), "image", image.text("source"));
        Optional<Size> source = file.isEmpty() ? Optional.empty() : work.imageSize(file.get());
        if (source.isEmpty()) {
            if (file.isPresent() && SourceTypes.byExtension(file.get().path()).isEmpty()) {
                work.failReference(from, image.line(), "\"" + image.text("source") + "\" is no image");
            }
            return Optional.empty();
        }
        ImageUse use = use(image, tileset).of(file.get().path());
        Size size = use.baked(source.get(), work.options().get(AssetOptions.TILE_EXTRUDE));
        if (size.width() == 0 || size.height() == 0) {
            throw FormatException.atLine(
                    image.line(), "its image is " + source.get() + ", too small for a tile of " + use.tile());
        }
        Optional<String> name = work.bakedImages(file.get()).stream()
                .filter(baked -> baked.use().equals(use))
                .map(BakedImages.Baked::name)
                .findFirst();
        image.refer("source", name.orElse(use.image()));
        image.set("trans", "").set("width", size.width()).set("height", size.height());
        return name.map(baked -> new Picture(baked, size, use.isCut() ? use.grid(source.get()) : new Size(0, 0)));
    }
}
