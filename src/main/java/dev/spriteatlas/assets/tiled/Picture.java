package dev.spriteatlas.assets.tiled;

import dev.spriteatlas.assets.work.AssetWork;
import dev.spriteatlas.assets.work.BakedImages;
import dev.spriteatlas.assets.work.ImageUse;
import dev.spriteatlas.assets.work.TileLayout;
import dev.spriteatlas.format.source.SourceTypes;
import dev.spriteatlas.format.tiled.Element;
import dev.spriteatlas.graphics.geometry.Size;
import dev.spriteatlas.options.AssetOptions;
import dev.spriteatlas.store.input.InputFile;
import dev.spriteatlas.support.diagnostics.FormatException;
import dev.spriteatlas.support.diagnostics.Wording;
import java.io.IOException;
import java.util.Optional;

/**
 * An image as a baked map or tileset has it.
 *
 * @param name of the baked file
 * @param source the size of the image before the bake
 */
record Picture(String name, ImageUse use, Size source, TileLayout layout) {
    Size size() {
        return layout.size();
    }

    /** For an image that is used whole. Makes the {@code image} element refer to the baked file. Empty as for the other {@code find}. */
    static Optional<Picture> find(AssetWork work, InputFile from, Element image) throws IOException, FormatException {
        Optional<Picture> picture = find(work, from, image, ImageUses.whole(image));
        picture.ifPresent(found -> found.replace(image));
        return picture;
    }

    /** Empty after a problem, here or in the baking of the image. */
    static Optional<Picture> find(AssetWork work, InputFile from, Element image, ImageUse written)
            throws IOException, FormatException {
        if (!image.has("source")) {
            throw FormatException.atLine(
                    image.line(), "an image is embedded in it; save that image as a file, and refer to the file");
        }
        Optional<InputFile> file = work.requireImage(from, image.line(), image.text("source"));
        Optional<Size> source = file.isEmpty() ? Optional.empty() : work.imageSize(file.get());
        if (source.isEmpty()) {
            if (file.isPresent() && SourceTypes.byExtension(file.get().path()).isEmpty()) {
                work.failReference(from, image.line(), "\"" + image.text("source") + "\" is no image");
            }
            return Optional.empty();
        }
        ImageUse use = written.of(file.get().path()).on(source.get());
        try {
            TileLayout layout = TileLayout.of(use, source.get(), work.options().get(AssetOptions.TILE_EXTRUDE));
            return work.bakedImages(file.get()).stream()
                    .filter(baked -> baked.use().equals(use))
                    .map(BakedImages.Baked::name)
                    .findFirst()
                    .map(name -> new Picture(name, use, source.get(), layout));
        } catch (FormatException e) {
            throw FormatException.atLine(image.line(), e.reason().in(Wording.BARE));
        }
    }

    /** Makes an {@code image} element refer to the baked file. */
    void replace(Element image) {
        image.refer("source", name);
        image.set("trans", "").set("width", size().width()).set("height", size().height());
    }
}
