package dev.spriteatlas.assets.work;

import static dev.spriteatlas.options.PackOptions.ALSO_READ;

import dev.spriteatlas.format.source.SourceTypes;
import dev.spriteatlas.format.source.artwork.Artwork;
import dev.spriteatlas.format.source.artwork.Decoding;
import dev.spriteatlas.graphics.geometry.Size;
import dev.spriteatlas.graphics.image.Image;
import dev.spriteatlas.graphics.image.Orientation;
import dev.spriteatlas.options.Options;
import dev.spriteatlas.store.input.InputFile;
import dev.spriteatlas.support.diagnostics.FormatException;
import dev.spriteatlas.support.diagnostics.Limits;
import dev.spriteatlas.support.threads.MemoryBudget;
import java.io.IOException;
import java.util.Optional;

/** Decodes the images of tilesets, of any type that {@code pack} reads, within the memory budget. Threads may share it. */
final class Pictures {
    private final MemoryBudget budget;
    private final Decoding decoding;
    private final AssetMemory earlier;
    private final AssetMemory now;

    Pictures(MemoryBudget budget, Decoding.Webp webp, AssetMemory earlier, AssetMemory now) {
        this.decoding = new Decoding(budget.forOneFile() / 2, webp);
        this.budget = budget;
        this.earlier = earlier;
        this.now = now;
    }

    /** An animated file gives its first frame. The pixels are as they are stored, since Tiled heeds no EXIF data. */
    @SuppressWarnings("try") // The share is only held.
    void decode(InputFile file, Options options, AssetWork.PictureUse use) throws IOException, FormatException {
        byte[] bytes = file.readAll(Math.min(Limits.FILE_BYTES, budget.forOneFile() / 2));
        Artwork artwork = SourceTypes.open(bytes, options.without(ALSO_READ::equals), decoding);
        Limits.checkMemory("its pixels and their working copies", 3 * artwork.memory(), budget.forOneFile());
        try (MemoryBudget.Share share = budget.pixels.take(3 * artwork.memory())) {
            Image image =
                    artwork.orientation().inverse().upright(artwork.decode(0).image());
            now.measures.put(
                    file.digest(),
                    new AssetMemory.Measure(
                            new Size(image.width(), image.height()),
                            !artwork.orientation().equals(Orientation.UPRIGHT)));
            use.accept(image, artwork);
        }
    }

    /** Empty if the image cannot be read, which its own baking reports. */
    Optional<Size> size(InputFile file) throws IOException {
        return measure(file).map(AssetMemory.Measure::size);
    }

    Optional<AssetMemory.Measure> measure(InputFile file) throws IOException {
        AssetMemory.Measure known = earlier.measures.get(file.digest());
        if (known != null) {
            now.measures.put(file.digest(), known);
        }
        // Many maps ask at once.
        synchronized (file) {
            try {
                if (!now.measures.containsKey(file.digest())) {
                    decode(file, Options.DEFAULTS, (image, artwork) -> {});
                }
            } catch (FormatException | OutOfMemoryError unreadable) {
                return Optional.empty();
            }
        }
        return Optional.ofNullable(now.measures.get(file.digest()));
    }
}
