package dev.spriteatlas.assets.kinds;

import static dev.spriteatlas.options.PackOptions.EDIT;

import dev.spriteatlas.assets.work.AssetKind;
import dev.spriteatlas.assets.work.AssetWork;
import dev.spriteatlas.assets.work.BakedImages;
import dev.spriteatlas.format.source.SourceTypes;
import dev.spriteatlas.store.input.InputFile;
import dev.spriteatlas.support.diagnostics.FormatException;
import dev.spriteatlas.support.diagnostics.Wording;
import java.io.IOException;
import java.util.List;

/** Any other file. It is copied, unless a map uses it as an image. */
public final class PlainKind implements AssetKind {
    @Override
    public boolean takes(InputFile file) {
        return true;
    }

    @Override
    public void bake(AssetWork work) throws IOException, FormatException {
        List<BakedImages.Baked> outputs = work.bakedImages(work.file());
        if (!outputs.isEmpty()) {
            work.decode((image, artwork) -> new TileImages(work, image, artwork).write(outputs));
            return;
        }
        work.copy();
        if (SourceTypes.byExtension(work.file().path()).isPresent()
                && !work.settings().get(EDIT).isEmpty()) {
            work.warn(
                    work.file(),
                    0,
                    "no map or tileset uses it, so it is copied without "
                            + work.settings().describe(EDIT).in(Wording.BARE));
        }
    }
}
